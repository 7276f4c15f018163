import { connect, Label, MainWindow, UndoStack } from 'slotkit';
import { AddBead, Necklace } from './necklace.js';

const studio = new MainWindow();
export const necklace = new Necklace(studio);
export const stack = new UndoStack(studio);

const view = new Label();
view.setFont({ pointSize: 24 });
view.setAlignment({ horizontal: 'center', vertical: 'center' });
studio.setCentralWidget(view);
connect(necklace, 'beadsChanged', view, 'setText');
necklace.setBeads('○●○');

export const toolBar = studio.addToolBar('Beads');
for (const bead of ['●', '○', '◆']) {
  const add = toolBar.addAction(`Add ${bead}`);
  connect(add, 'triggered', stack, () => {
    stack.push(new AddBead(necklace, bead));
  });
}

const undo = stack.createUndoAction(studio);
undo.setShortcut('Undo');
const redo = stack.createRedoAction(studio);
redo.setShortcut('Redo');
studio.addToolBar('History').addActions([undo, redo]);

studio.show();
