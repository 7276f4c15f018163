import { byId } from '../../client/by-id.js';

/** A part of the playground's HTML, which generator/playground-html.js writes. */
export const part = (name: string): HTMLElement => byId(`pg-${name}`);

/** On a narrow screen the code and the result take turns. */
export function showPane(pane: 'code' | 'result'): void {
  const left = part(pane === 'code' ? 'result' : 'code');
  const hadFocus = left.contains(document.activeElement);
  part('root').dataset.pane = pane;
  if (hadFocus && getComputedStyle(left).visibility === 'hidden') part(`show-${pane}`).focus();
  for (const name of ['code', 'result']) part(`show-${name}`).ariaPressed = String(name === pane);
}
