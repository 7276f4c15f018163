// The editor as a wiring diagram. Slots of one signal run in the order written here.
import { connect } from 'slotkit';
import { chooseFile, saveFile } from '../../common/file-dialog.js';
import type { Parts } from '../parts.js';
import { PACES } from '../stored-formats.js';
import type { EditorController } from './editor-controller.js';
import { PlayTestController } from './play-test-controller.js';
import type { EditorDialog } from './view/editor-dialog.js';

export function wire(dialog: EditorDialog, editor: EditorController, parts: Parts): void {
  wireInput(dialog, editor, parts);
  wireViews(dialog, editor);
  wirePlayTest(dialog, editor, parts);
}

/** From the author to the controller. */
function wireInput(dialog: EditorDialog, editor: EditorController, { game }: Parts): void {
  const { toolBar, canvas, palette, form } = dialog.workbench;
  const { buttons } = toolBar;
  connect(canvas.input, 'painted', editor, 'paint');
  connect(canvas.input, 'strokeEnded', editor, 'endStroke');
  connect(canvas.input, 'strokeCancelled', editor, 'cancelStroke');
  connect(palette, 'brushChosen', editor, 'setBrush');
  connect(form, 'resized', editor, 'resize');
  connect(form, 'renamed', editor, 'rename');
  connect(buttons.blank, 'clicked', editor, 'startBlank');
  connect(buttons.copy, 'clicked', editor, () => editor.startFrom(game.level));
  connect(buttons.open, 'clicked', editor, async () => editor.openFile(await chooseFile()));
  connect(buttons.saveFile, 'clicked', editor, 'save');
  connect(buttons.undo, 'clicked', editor, 'undo');
  connect(buttons.redo, 'clicked', editor, 'redo');
  connect(buttons.check, 'clicked', editor, 'check');
  connect(buttons.playTest, 'clicked', editor, 'playTest');
  connect(dialog.fileDrop, 'fileDropped', editor, 'openFile');
  connect(dialog, 'finished', editor.checker, 'reset');
}

/** From the controller to the views. */
function wireViews(dialog: EditorDialog, editor: EditorController): void {
  const { toolBar, canvas, palette, form, statusBar } = dialog.workbench;
  connect(editor, 'paletteChanged', palette, 'setPalette');
  connect(editor, 'paletteChanged', canvas, 'setPalette');
  connect(editor, 'draftChanged', canvas, 'setDraft');
  connect(editor, 'draftChanged', form, 'setDraft');
  connect(editor, 'draftChanged', statusBar, 'clear');
  connect(editor, 'undoAvailable', toolBar, 'setUndoAvailable');
  connect(editor, 'redoAvailable', toolBar, 'setRedoAvailable');
  connect(editor, 'fileOpened', statusBar, 'showOpened');
  connect(editor, 'fileWritten', dialog, ({ name, text }) => saveFile(name, text));
  connect(editor, 'fileWritten', statusBar, 'showSaved');
  connect(editor, 'draftRefused', statusBar, 'showRefusal');
  connect(editor, 'problemFound', statusBar, 'showProblem');
  connect(editor.checker, 'reportChanged', canvas, 'showReport');
  connect(editor.checker, 'reportChanged', statusBar, 'showReport');
}

/** The play-test is wired as the game itself is. */
function wirePlayTest(dialog: EditorDialog, editor: EditorController, parts: Parts): void {
  const { testRange } = dialog;
  const { field, input, banner, tray } = testRange;
  const test = new PlayTestController(dialog);
  test.objectName = 'playTest';
  test.play.setPace(PACES[parts.records.preferences.speed]);
  input.setControls(parts.records.preferences.controls);

  connect(editor, 'playTestStarted', dialog, 'showTestRange');
  connect(editor, 'playTestStarted', test, 'start');
  connect(dialog, 'testLeft', test, 'stop');
  connect(testRange.restartButton, 'clicked', editor, 'playTest');
  connect(testRange.fireButton, 'heldChanged', test.play, 'setFiring');
  connect(input, 'steered', test.play, 'steer');
  connect(input, 'aimed', test.play, 'aim');
  connect(input, 'launchPressed', test.play, 'launch');
  connect(input, 'launchPressed', test.game, 'resume');
  connect(input, 'firingChanged', test.play, 'setFiring');
  connect(input, 'pausePressed', test.game, 'togglePause');
  connect(input, 'mutePressed', parts.cabinet.panel.soundButton, 'click');
  connect(input, 'left', test.game, 'pause');
  connect(test.play, 'happened', field, 'showHappening');
  connect(test.play, 'happened', tray, 'showHappening');
  connect(test.play, 'happened', parts.sound, 'playHappening');
  connect(test.play, 'advanced', testRange, 'showFrame');
  connect(test.game, 'sceneBuilt', field, 'buildScene');
  connect(test.game, 'sceneBuilt', tray, 'clear');
  connect(test.game, 'statusChanged', testRange, 'setStatus');
  connect(test.game, 'standingChanged', testRange, 'setStanding');
  connect(test.game, 'levelStarted', banner, 'showLevel');
}
