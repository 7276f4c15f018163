import { connect, pathIcon, Pixmap, SpinBox } from 'slotkit';
import { Pad } from './pad.js';

const pad = new Pad();
const { paper, sketch } = pad;

const fileMenu = pad.menuBar.addMenu('&File');
fileMenu.addAction('&New', pad, 'newSketch');
const open = fileMenu.addAction('&Open…', 'Open', pad, 'open');
const save = fileMenu.addAction('&Save', 'Save', pad, 'save');
fileMenu.addSeparator();
fileMenu.addAction('&Quit', pad, 'close');

const undo = sketch.undoStack.createUndoAction(pad);
const redo = sketch.undoStack.createRedoAction(pad);
undo.setShortcut('Undo');
redo.setShortcut('Redo');
pad.menuBar.addMenu('&Edit').addActions([undo, redo]);

const penMenu = pad.menuBar.addMenu('&Pen');
const color = penMenu.addAction('&Colour…', pad, 'chooseColor');

function showColor(penColor: string): void {
  const swatch = new Pixmap(20, 20);
  swatch.fill(penColor);
  color.setIcon(swatch);
}
connect(pad, 'colorChanged', color, showColor);
showColor(paper.penColor);

const width = new SpinBox();
width.setAccessibleName('Pen width');
width.setRange(1, 60);
width.setSuffix(' px');
width.setValue(paper.penWidth);
width.setMaximumWidth(125);
connect(width, 'valueChanged', paper, 'setPenWidth');

open.setIcon(pathIcon('M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z'));
save.setIcon(pathIcon('M12 4v11M7 10l5 5 5-5M4 20h16'));
undo.setIcon(pathIcon('M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3'));
redo.setIcon(pathIcon('M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3'));

const toolBar = pad.addToolBar('Tools');
toolBar.addActions([open, save, undo, redo]);
toolBar.addSeparator();
toolBar.addAction(color);
toolBar.addWidget(width);

pad.show();
