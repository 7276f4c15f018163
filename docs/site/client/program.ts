// Runs after a program that has a page to itself, and puts the inspector beside it.
import { Widget } from 'slotkit';
import 'slotkit/inspector';
import { byId } from './by-id.js';

const first = [...document.body.children].find((child) => child instanceof Widget);
const program = document.getElementById('program') ?? first;
// All that the program has put into the body goes on the stage.
byId('restart').before(...document.querySelectorAll('body > :not(header, main, script)'));
if (program) {
  document.querySelector('signal-inspector')?.setAttribute('for', (program.id ||= 'window'));
}
byId('restart').addEventListener('click', () => location.reload());
