// The editor as a wiring diagram. Slots of one signal run in the order written here.
import { connect, FileDialog } from 'slotkit';
import { freshSeed } from '../../../common/engine/random.js';
import { GameController } from '../../controllers/game-controller.js';
import { PlayController } from '../../controllers/play-controller.js';
import type { GameObjects } from '../../game-objects.js';
import { wirePlay } from '../../wiring.js';
import type { EditorController } from './controllers/editor-controller.js';
import type { EditorDialog } from './view/editor-dialog.js';

export function wire(dialog: EditorDialog, editor: EditorController, objects: GameObjects): void {
  wireInput(dialog, editor, objects);
  wireViews(dialog, editor);
  wirePlayTest(dialog, editor, objects);
}

/** From the author to the controllers. Undo and Redo come from the history, already connected. */
function wireInput(dialog: EditorDialog, editor: EditorController, objects: GameObjects): void {
  const { commands, canvas, blocks, form } = dialog;
  const { document } = editor;
  const { game, page } = objects;
  const openFile = async (): Promise<void> =>
    editor.openFile(await FileDialog.getOpenFileName(dialog));
  connect(canvas.input, 'painted', editor, 'paint');
  connect(canvas.input, 'strokeEnded', document, 'endStroke');
  connect(canvas.input, 'strokeCancelled', document, 'cancelStroke');
  connect(form, 'resized', document, 'resize');
  connect(form, 'renamed', document, 'rename');
  connect(blocks, 'brushChosen', editor, 'setBrush');
  connect(commands.previousBlock, 'triggered', editor, () => editor.stepBrush(-1));
  connect(commands.nextBlock, 'triggered', editor, () => editor.stepBrush(1));
  connect(commands.blank, 'triggered', editor, () => editor.startFrom());
  connect(commands.copy, 'triggered', editor, () => game.level && editor.startFrom(game.level));
  connect(commands.open, 'triggered', editor, openFile);
  connect(commands.saveFile, 'triggered', editor, 'save');
  connect(commands.check, 'triggered', editor, 'check');
  connect(commands.playTest, 'triggered', editor, 'playTest');
  connect(dialog.fileDrop, 'fileDropped', editor, 'openFile');
  connect(page, 'storageChanged', dialog, () => document.catchUp());
  connect(dialog, 'finished', editor.checker, 'reset');
}

/** From the controllers and the commands to the views. */
function wireViews(dialog: EditorDialog, editor: EditorController): void {
  const { commands, canvas, blocks, form, statusBar } = dialog;
  const { document, checker } = editor;
  connect(document, 'changed', canvas, 'setDraft');
  connect(document, 'changed', form, 'setDraft');
  connect(document, 'changed', statusBar, 'clear');
  connect(document, 'replaced', statusBar, 'showReplaced');
  connect(document, 'changedElsewhere', statusBar, 'showOtherTab');
  connect(document, 'problemFound', statusBar, 'showProblem');
  connect(editor, 'paletteChanged', blocks, 'showPalette');
  connect(editor, 'paletteChanged', canvas, 'showPalette');
  connect(editor, 'fileWritten', dialog, ({ name, text }) =>
    FileDialog.saveFileContent(text, name),
  );
  connect(editor, 'fileWritten', statusBar, 'showSaved');
  connect(editor, 'draftRefused', statusBar, 'showRefusal');
  connect(editor, 'problemFound', statusBar, 'showProblem');
  connect(checker, 'reportChanged', canvas, 'showReport');
  connect(checker, 'reportChanged', statusBar, 'showReport');
  connect(form, 'sizeCorrected', statusBar, 'showSizeLimit');
  connect(commands.zoom, 'toggled', canvas, 'setZoomed');
  connect(canvas.input, 'draggingChanged', statusBar, 'setHeightHeld');
}

/** Wired as the game is, but on controllers of its own, so it stores nothing and wins nothing. */
function wirePlayTest(parent: EditorDialog, editor: EditorController, objects: GameObjects): void {
  const dialog = parent.playTest;
  const [game, play] = [new GameController(dialog), new PlayController(dialog)];
  [game.objectName, play.objectName] = ['testGame', 'testPlay'];
  dialog.area.field.addAction(objects.actions.sound);
  wirePlay(dialog.area, { ...objects, game, play });
  objects.preferences.refresh();

  connect(editor, 'playTestStarted', dialog, 'present');
  connect(editor, 'playTestStarted', game, function startTest(test) {
    const entry = { seed: freshSeed(), from: {} };
    game.startLevel({ ...test, entry, number: 1, count: 1, background: null });
  });
  connect(dialog.restartButton, 'clicked', editor, 'playTest');
  connect(dialog, 'finished', game, () => game.setLoading(true));
  connect(parent.fileDrop, 'fileDropped', dialog, 'reject');
  connect(game, 'statusChanged', dialog, 'setStatus');
  connect(game, 'standingChanged', dialog, 'setStanding');
}
