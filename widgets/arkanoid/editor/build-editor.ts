// The editor's entry. The game loads this module, and all behind it, on first use.
import { connect } from 'slotkit';
import type { Parts } from '../parts.js';
import { EditorController } from './editor-controller.js';
import { EditorDialog } from './view/editor-dialog.js';
import { wire } from './wiring.js';

/** The controller outlives the dialog, so that closing the editor keeps what can be undone. */
function controllerOf({ levels, records }: Parts): EditorController {
  const known = levels.findChild('editor');
  if (known instanceof EditorController && known.storageKey === records.storageKey) return known;
  known?.destroy();
  const editor = new EditorController(records.storageKey, levels.loader, levels);
  editor.objectName = 'editor';
  connect(levels, 'loaderChanged', editor, 'setLoader');
  return editor;
}

/** Builds the editor's dialog, ready to be shown. */
export function editorDialog(parts: Parts): EditorDialog {
  const editor = controllerOf(parts);
  const dialog = new EditorDialog(parts.translator, parts.cabinet);
  wire(dialog, editor, parts);
  editor.refresh();
  return dialog;
}
