// Builds each dialog and connects it to the game. The element loads this module on first use.
import { connect, type Dialog } from 'slotkit';
import { chooseFile } from '../common/file-dialog.js';
import type { DialogName, Parts } from './parts.js';
import { AboutDialog } from './view/dialogs/about-dialog.js';
import { LanguageDialog } from './view/dialogs/language-dialog.js';
import { LevelsDialog } from './view/dialogs/levels-dialog.js';
import { MenuDialog } from './view/dialogs/menu-dialog.js';
import { SavesDialog } from './view/dialogs/saves-dialog.js';
import { SettingsDialog } from './view/dialogs/settings-dialog.js';
import { dialogStrings } from './view/dialogs/strings.js';
import { WinnersDialog } from './view/dialogs/winners-dialog.js';

/** Wraps an action that starts a level, so that Space then launches the ball. */
function thenPlay<Args extends unknown[]>(
  { cabinet }: Parts,
  action: (...args: Args) => unknown,
): (...args: Args) => void {
  return (...args) => {
    cabinet.field.focus({ preventScroll: true });
    action(...args);
  };
}

function addLevelActions(dialog: MenuDialog | LevelsDialog, parts: Parts): void {
  const { game, levels, translator } = parts;
  const tr = translator.use(dialogStrings);
  const open = thenPlay(parts, async () => levels.openFile(await chooseFile()));
  const skip = thenPlay(parts, () => levels.skipLevel());
  dialog.addAction(() => tr('openFile'), open);
  dialog.addAction(() => tr('skip'), skip).setEnabled(game.canSkip);
}

function menu(parts: Parts): Dialog {
  const tr = parts.translator.use(dialogStrings);
  const dialog = new MenuDialog(parts.translator, parts.cabinet);
  const addDialog = (name: Exclude<DialogName, 'levels'>): unknown =>
    dialog.addAction(
      () => tr(name),
      () => void showDialog(name, parts),
    );
  addDialog('saves');
  addLevelActions(dialog, parts);
  dialog.addAction(
    () => tr('editor'),
    () => void showEditor(parts),
  );
  for (const name of ['winners', 'settings', 'language', 'about'] as const) addDialog(name);
  return dialog;
}

function levels(parts: Parts): Dialog {
  const { game, levels, translator, cabinet } = parts;
  const tr = translator.use(dialogStrings);
  const dialog = new LevelsDialog(game.standing.level, levels.set.count, translator, cabinet);
  const goTo = thenPlay(parts, (number: number) => levels.goToLevel(number));
  const playSolidFill = thenPlay(parts, () => levels.playSolidFill());
  const playList = thenPlay(parts, () => levels.playList());
  connect(dialog, 'levelChosen', levels, goTo);
  addLevelActions(dialog, parts);
  dialog.addAction(() => tr('solidFill'), playSolidFill);
  if (!levels.isOnList) dialog.addAction(() => tr('backToList'), playList);
  return dialog;
}

function saveGame({ game: { checkpoint, level }, levels, records }: Parts): void {
  if (!checkpoint || !level) return;
  const name = { en: level.nameEn, ru: level.nameRu };
  records.addSave({ time: Date.now(), levels: levels.set.id, name, checkpoint });
}

function saves(parts: Parts): Dialog {
  const { game, levels, records, translator, cabinet } = parts;
  const dialog = new SavesDialog(game.checkpoint !== undefined, translator, cabinet);
  const list = (): void => dialog.setSaves(records.saves);
  connect(dialog, 'saveRequested', records, () => saveGame(parts));
  connect(dialog, 'saveRequested', dialog, list);
  connect(dialog, 'deleteRequested', records, 'removeSave');
  connect(dialog, 'deleteRequested', dialog, list);
  connect(dialog, 'loadRequested', levels, thenPlay(parts, levels.continueFrom.bind(levels)));
  list();
  return dialog;
}

function settings({ records, translator, cabinet }: Parts): Dialog {
  const dialog = new SettingsDialog(records.preferences, translator, cabinet);
  connect(dialog, 'changed', records, 'setPreferences');
  return dialog;
}

function language({ records, translator, cabinet }: Parts): Dialog {
  const dialog = new LanguageDialog(records.preferences.language, translator, cabinet);
  connect(dialog, 'languageChosen', records, (language) => records.setPreferences({ language }));
  return dialog;
}

const BUILDERS: Record<DialogName, (parts: Parts) => Dialog> = {
  menu,
  levels,
  saves,
  settings,
  language,
  winners: (parts) => new WinnersDialog(parts.records.winners, parts.translator, parts.cabinet),
  about: (parts) => new AboutDialog(parts.translator, parts.cabinet),
};

async function show(build: (parts: Parts) => Dialog, parts: Parts): Promise<void> {
  if (parts.cabinet.querySelector('dialog[open]')) return;
  parts.game.pause();
  const dialog = build(parts);
  await dialog.exec();
  dialog.deleteLater();
}

async function showEditor(parts: Parts): Promise<void> {
  const editor = await import('./editor/build-editor.js').catch((cause: unknown) => {
    parts.levels.problemFound.emit({ code: 'partMissing', cause });
  });
  if (editor && parts.cabinet.isVisible) await show(editor.editorDialog, parts);
}

/** Pauses the game and shows a dialog, unless one is open. Resolves when it has closed. */
export function showDialog(name: DialogName, parts: Parts): Promise<void> {
  return show(BUILDERS[name], parts);
}
