import { clipboard, connect, FileDialog } from 'slotkit';
import type { MineSweeper } from '../../mine-sweeper.js';
import type { FILE_COMMANDS } from '../actions.js';
import { contextOf } from '../context.js';
import { FilesController } from './files-controller.js';
import { wordRefusal } from './view/refusals.js';

type FileSlots = Record<(typeof FILE_COMMANDS)[number], () => unknown> &
  Pick<FilesController, 'open'>;

export function wire(element: MineSweeper): FileSlots {
  const { game, view, loader, records, notices, translator, tr } = contextOf(element);
  const files = new FilesController(game, records);
  /** Storage keeps the game that an opened board replaces, with a storage key or without. */
  const open = async (source: File | string, mustBeRecords = false): Promise<void> => {
    if (await loader.load('storage')) await files.open(source, mustBeRecords);
  };
  const askForFile = async (mustBeRecords: boolean): Promise<void> => {
    const file = await FileDialog.getOpenFileName(view);
    if (file) await open(file, mustBeRecords);
  };
  const paste = async (): Promise<void> => {
    const text = await clipboard.text;
    if (text === null) notices.say(() => tr('pasteByKeys'), true);
    else await open(text);
  };
  const copy = async (text: string): Promise<void> => {
    if (await clipboard.setText(text, view)) notices.say(() => tr('copied'));
  };

  connect(files, 'replayOpened', loader, loader.slot('replay', 'showReplay'));
  connect(files, 'textMade', notices, copy);
  connect(files, 'fileMade', notices, function save({ name, content }) {
    FileDialog.saveFileContent(content, name);
  });
  connect(files, 'boardOpened', notices, function sayOpened() {
    notices.sayAssisted(() => tr('boardOpened'));
  });
  connect(files, 'recordsImported', notices, function sayImported(n) {
    notices.say(() => tr('imported', { n }));
  });
  connect(files, 'refused', notices, function sayRefused(error) {
    notices.warn(() => wordRefusal(translator, error), error.message);
  });
  return {
    open,
    openFile: () => askForFile(false),
    importRecords: () => askForFile(true),
    paste,
    exportRecords: () => files.saveRecords(),
    saveText: () => files.saveText(),
    saveMbf: () => files.saveMbf(),
    saveRawvf: () => files.saveRawvf(),
    copySnippet: () => files.copySnippet(),
    copyLink: () => files.copyLink(element.shareUrl ?? ''),
  };
}
