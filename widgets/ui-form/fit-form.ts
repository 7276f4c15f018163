import type { MainWindow, Widget } from 'slotkit';

/** Others may take a share of each gain, so it takes a few steps. */
const MOST_STEPS = 8;
const MOST_PAGES = 100;

/** How much wider and taller a widget would have to be for its layout. */
function lackOf(widget: Widget): [across: number, down: number] {
  const { overflow, paddingRight, paddingBottom } = getComputedStyle(widget);
  // What overflows leaves out the layout's last margins, unless the widget scrolls.
  const lack = (excess: number, margin: string): number =>
    excess > 0 && overflow === 'visible' ? excess + parseFloat(margin) : excess;
  return [
    lack(widget.scrollWidth - widget.clientWidth, paddingRight),
    lack(widget.scrollHeight - widget.clientHeight, paddingBottom),
  ];
}

/** As in Qt, a form grows until its layout fits, and those of its pages. */
export function fitForm(form: Widget): void {
  const content = (form as Partial<MainWindow>).centralWidget ?? form;
  const pages = [...form.querySelectorAll<Widget>('[data-sk-page]')].slice(0, MOST_PAGES);
  const widgets = [content, ...pages].filter(({ layout }) => layout);
  // The width first, since text that wraps needs less height then.
  for (const axis of [0, 1]) {
    const grow = (by: number): void =>
      form.resize(form.width + (axis ? 0 : by), form.height + (axis ? by : 0));
    for (const widget of widgets) {
      for (let step = 0, lack = lackOf(widget)[axis]; lack > 0 && step < MOST_STEPS; step++) {
        const before = widget.size;
        grow(lack);
        // A page in a scroll area, or of a fixed size, gains nothing.
        if (widget.width === before.width && widget.height === before.height) {
          grow(-lack);
          break;
        }
        const left = lackOf(widget)[axis];
        lack = left < lack ? left : 0;
      }
    }
  }
}
