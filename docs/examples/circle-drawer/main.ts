import {
  connect,
  HBoxLayout,
  PushButton,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { Canvas } from './canvas.js';

const canvas = new Canvas();
const { undoStack } = canvas;

const undo = new PushButton('Undo');
undo.setShortcut('Ctrl+Z');
undo.setEnabled(false);
connect(undo, 'clicked', undoStack, 'undo');
connect(undoStack, 'canUndoChanged', undo, 'setEnabled');

const redo = new PushButton('Redo');
redo.setShortcut('Ctrl+Y');
redo.setEnabled(false);
connect(redo, 'clicked', undoStack, 'redo');
connect(undoStack, 'canRedoChanged', redo, 'setEnabled');

const buttons = new HBoxLayout();
buttons.addStretch();
buttons.addWidget(undo);
buttons.addWidget(redo);
buttons.addStretch();

const drawer = new Widget();
const layout = new VBoxLayout(drawer);
layout.setContentsMargins(16, 16, 16, 16);
layout.setSpacing(10);
layout.addLayout(buttons);
layout.addWidget(canvas);
drawer.setWindowTitle('Circle drawer');
drawer.show();
