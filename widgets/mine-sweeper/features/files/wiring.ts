import { clipboard, connect, FileDialog } from 'slotkit';
import type { Context } from '../context.js';
import type { FilesController } from './files-controller.js';
import { wordRefusal } from './view/refusals.js';

export function wireFiles(context: Context, files: FilesController): void {
  const { view, actions, store, notices, translator, tr } = context;
  const askForFile = async (mustBeRecords: boolean): Promise<void> => {
    const file = await FileDialog.getOpenFileName(view);
    if (file) await files.open(file, mustBeRecords);
  };
  const paste = async (): Promise<void> => {
    const text = await clipboard.text;
    if (text === null) notices.say(() => tr('pasteByKeys'), true);
    else await files.open(text);
  };
  const copy = async (text: string): Promise<void> => {
    if (await clipboard.setText(text, view)) notices.say(() => tr('copied'));
  };

  connect(actions.openFile, 'triggered', files, function chooseFile() {
    void askForFile(false);
  });
  connect(actions.importRecords, 'triggered', files, function chooseRecords() {
    void askForFile(true);
  });
  connect(actions.paste, 'triggered', files, paste);
  connect(actions.exportRecords, 'triggered', files, 'saveRecords');
  for (const name of ['saveText', 'saveMbf', 'saveRawvf', 'copySnippet'] as const) {
    connect(actions[name], 'triggered', files, name);
  }
  connect(actions.copyLink, 'triggered', files, function copyLink() {
    files.copyLink(store.page.shareUrl);
  });

  connect(files, 'textMade', notices, copy);
  connect(files, 'fileMade', notices, function save({ name, content }) {
    FileDialog.saveFileContent(content, name);
  });
  connect(files, 'boardOpened', notices, function sayOpened() {
    notices.say(() => `${tr('boardOpened')} ${tr('assisted')}`);
  });
  connect(files, 'recordsImported', notices, function sayImported(n) {
    notices.say(() => tr('imported', { n }));
  });
  connect(files, 'refused', notices, function sayRefused(error) {
    notices.warn(() => wordRefusal(translator, error), error.message);
  });
}
