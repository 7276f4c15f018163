// Puts the signal inspector beside the program.
import { Widget } from 'slotkit';
import 'slotkit/inspector';

/** Watches the widget with the id `program`, or else the first one in the page, once there is one. */
export function attachInspector(): HTMLElement {
  const inspector = document.createElement('signal-inspector');

  function aim(): void {
    const first = [...document.body.querySelectorAll('*')].find((node) => node instanceof Widget);
    const target = document.getElementById('program') ?? first;
    inspector.hidden = !target;
    if (target) inspector.setAttribute('for', (target.id ||= 'program'));
  }

  new MutationObserver(aim).observe(document.body, { childList: true });
  aim();
  // The body is the program's alone, so a main window can fill it.
  document.body.after(inspector);
  return inspector;
}
