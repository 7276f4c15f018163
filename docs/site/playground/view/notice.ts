import { htmlNode } from 'slotkit';
import { messageOf } from '../program.js';
import { part } from './part.js';
import { withCode } from './text.js';

interface Options {
  readonly isError?: boolean;
  /** What each button does, by its label. */
  readonly buttons?: Readonly<Record<string, () => unknown>>;
  readonly dismissed?: () => void;
}

/** A line under the tool bar. Each topic has one, which the next on that topic replaces. */
export function showNotice(topic: string, text: string, options: Options = {}): void {
  const { isError, buttons = {}, dismissed } = options;
  hideNotice(topic);
  const line = htmlNode(
    'p',
    { 'data-topic': topic, class: isError ? 'pg-error' : '' },
    htmlNode('span', {}, ...(isError ? [text] : withCode(text))),
  );
  const add = (label: string, attributes: Record<string, string>, action?: () => unknown): void => {
    const node = line.appendChild(htmlNode('button', { type: 'button', ...attributes }, label));
    node.onclick = () => {
      line.remove();
      part('run').focus({ preventScroll: true });
      if (action) attempt(action);
    };
  };
  for (const [label, action] of Object.entries(buttons)) add(label, {}, action);
  add('×', { 'aria-label': 'Dismiss', class: 'pg-dismiss' }, dismissed);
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
