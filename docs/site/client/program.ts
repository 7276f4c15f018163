// Runs after a lesson's program, and puts the inspector beside it.
import 'slotkit/inspector';
import { byId } from './by-id.js';

byId('stage').prepend(byId('program'));
document.querySelector('signal-inspector')?.setAttribute('for', 'program');
byId('restart').addEventListener('click', () => location.reload());

// Inside a lesson, the frame takes the height of its content.
const frame = window.frameElement as HTMLElement | null;
if (frame) {
  document.querySelector('header')?.remove();
  document.documentElement.classList.add('framed');
  new ResizeObserver(() => {
    frame.style.height = `${document.body.offsetHeight}px`;
  }).observe(document.body);
}
