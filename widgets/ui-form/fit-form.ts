import type { MainWindow, Widget } from 'slotkit';

/** Others may take a share of each gain, so it takes a few steps. */
const MOST_STEPS = 8;
const MOST_PAGES = 100;

/** How much wider or taller a widget would have to be for its layout. */
function lackOf(widget: Widget, isAcross: boolean): number {
  const { width, height } = widget.contentsRect;
  const excess = isAcross ? widget.scrollWidth - width : widget.scrollHeight - height;
  const { overflow, paddingRight, paddingBottom } = getComputedStyle(widget);
  // What overflows leaves out the layout's last margin, unless the widget scrolls.
  const margin = parseFloat(isAcross ? paddingRight : paddingBottom);
  return excess > 0 && overflow === 'visible' ? excess + margin : excess;
}

/** As in Qt, a form grows until its layout fits, and those of its pages. */
export function fitForm(form: Widget): void {
  const content = (form as Partial<MainWindow>).centralWidget ?? form;
  const pages = [...form.querySelectorAll<Widget>('[data-sk-page]')].slice(0, MOST_PAGES);
  const widgets = [content, ...pages].filter(({ layout }) => layout);
  // The width first, since text that wraps needs less height then.
  for (const isAcross of [true, false]) {
    const grow = (by: number): void =>
      form.resize(form.width + (isAcross ? by : 0), form.height + (isAcross ? 0 : by));
    for (const widget of widgets) {
      let lack = lackOf(widget, isAcross);
      for (let step = 0; lack > 0 && step < MOST_STEPS; step++) {
        grow(lack);
        const left = lackOf(widget, isAcross);
        // A page in a scroll area, or of a fixed size, gains nothing.
        if (left >= lack) grow(-lack);
        lack = left < lack ? left : 0;
      }
    }
  }
}
