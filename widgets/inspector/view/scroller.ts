import { ScrollArea, type WidgetKeyEvent } from 'slotkit';

const LINE_PX = 40;

/** A scroll area that takes the keys which scroll it, so that they do not turn a page's slides. */
export class Scroller extends ScrollArea {
  static override className = 'InspectorScroller';

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { altKey, ctrlKey, metaKey } = event.native;
    const page = Math.max(this.clientHeight - LINE_PX, LINE_PX);
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -LINE_PX,
      ArrowDown: LINE_PX,
      PageUp: -page,
      PageDown: page,
      Space: page,
      Home: -this.scrollHeight,
      End: this.scrollHeight,
    };
    const step = steps[event.keyName];
    if (step === undefined || altKey || ctrlKey || metaKey) event.ignore();
    else this.scrollTop += step;
  }
}
