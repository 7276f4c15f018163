import { htmlNode } from 'slotkit';
import { messageOf } from '../program.js';
import { part } from './part.js';

interface Options {
  readonly isError?: boolean;
  readonly button?: readonly [label: string, action: () => void];
}

/** A line under the tool bar. Each topic has one, which the next on that topic replaces. */
export function showNotice(topic: string, text: string, { isError, button }: Options = {}): void {
  hideNotice(topic);
  const line = htmlNode(
    'p',
    { 'data-topic': topic, class: isError ? 'pg-error' : '' },
    htmlNode('span', {}, text),
  );
  const add = (label: string, attributes: Record<string, string>, action?: () => void): void => {
    const node = line.appendChild(htmlNode('button', { type: 'button', ...attributes }, label));
    node.onclick = () => {
      line.remove();
      part('run').focus({ preventScroll: true });
      action?.();
    };
  };
  if (button) add(button[0], {}, button[1]);
  add('×', { 'aria-label': 'Dismiss', class: 'pg-dismiss' });
  part('notices').append(line);
}

export function hideNotice(topic: string): void {
  part('notices').querySelector(`[data-topic="${topic}"]`)?.remove();
}

/** Runs what a button asks for, and shows what it throws. */
export function attempt(task: () => unknown): void {
  hideNotice('failure');
  void (async () => {
    try {
      await task();
    } catch (error) {
      showNotice('failure', messageOf(error), { isError: true });
    }
  })();
}
