import { htmlNode } from 'slotkit';
import { part } from './part.js';

/** Shows a modal dialog. `status` stands beside its Close button. */
export function showDialog(
  title: string,
  status: HTMLElement,
  ...content: Node[]
): HTMLDialogElement {
  const dialog = htmlNode(
    'dialog',
    { class: 'pg-dialog', 'aria-labelledby': 'pg-dialog-title' },
    htmlNode('h2', { id: 'pg-dialog-title' }, title),
    ...content,
    htmlNode('form', { method: 'dialog' }, status, htmlNode('button', {}, 'Close')),
  );
  dialog.onclose = () => dialog.remove();
  part('root').querySelector('.pg-dialog')?.remove();
  part('root').append(dialog);
  dialog.showModal();
  return dialog;
}
