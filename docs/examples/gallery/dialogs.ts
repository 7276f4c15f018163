import {
  connect,
  Dialog,
  DialogButtonBox,
  FileDialog,
  FormLayout,
  InputDialog,
  LineEdit,
  MessageBox,
  type Menu,
  type Widget,
} from 'slotkit';
import type { Report } from './report.js';

async function askTitle(parent: Widget): Promise<string | null> {
  const dialog = new Dialog(parent);
  dialog.setWindowTitle('A dialog of your own');
  const title = new LineEdit();
  const buttons = new DialogButtonBox(['Ok', 'Cancel']);
  connect(buttons, 'accepted', dialog, 'accept');
  connect(buttons, 'rejected', dialog, 'reject');

  const form = new FormLayout(dialog);
  form.setSpacing(12);
  form.addRow('&Title:', title);
  form.addRow(buttons);

  const isAccepted = await dialog.exec();
  dialog.deleteLater();
  return isAccepted ? title.text : null;
}

export function addDialogs(
  menu: Menu,
  parent: Widget,
  report: Report,
): void {
  function add(
    text: string,
    ask: () => Promise<string | number | null | undefined>,
  ): void {
    connect(menu.addAction(text), 'triggered', parent, async () => {
      report(`Answer: ${(await ask()) ?? 'none'}`);
    });
  }

  add('&Message…', () =>
    MessageBox.question(parent, 'Tea', 'Another cup?', ['Yes', 'No']),
  );
  add('&Number…', () =>
    InputDialog.getInt(parent, 'Tea', 'Cups:', 2, 1, 9),
  );
  add(
    '&File…',
    async () => (await FileDialog.getOpenFileName(parent))?.name,
  );
  menu.addSeparator();
  add('&Your own…', () => askTitle(parent));
}
