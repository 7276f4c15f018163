// The editor's entry. The game loads this module, and all behind it, on first use.
import { connect } from 'slotkit';
import type { GameObjects } from '../../game-objects.js';
import { EditorController } from './controllers/editor-controller.js';
import { EditorDialog } from './view/editor-dialog.js';
import { wire } from './wiring.js';

/** The controller outlives the dialog, so that closing the editor keeps what can be undone. */
function controllerOf({ levels, storage }: GameObjects): EditorController {
  const known = levels.findChild('editorController');
  if (known instanceof EditorController && known.storageKey === storage.key) return known;
  known?.destroy();
  const editor = new EditorController(storage.key, levels.loader, levels);
  editor.objectName = 'editorController';
  connect(levels, 'loaderChanged', editor, 'setLoader');
  return editor;
}

export function showEditor(objects: GameObjects): void {
  const editor = controllerOf(objects);
  const dialog = new EditorDialog(objects.translator, editor.document.history, objects.view);
  wire(dialog, editor, objects);
  editor.refresh();
  void objects.view.showDialog(dialog);
}
