import { CheckBox, connect, disconnect } from 'slotkit';
import { bar, board, game } from './main.js';

const flagMode = new CheckBox('Flag');
bar.addWidget(flagMode);

connect(flagMode, 'toggled', board, (isOn) => {
  disconnect(board, 'cellClicked', game);
  connect(board, 'cellClicked', game, isOn ? 'toggleFlag' : 'reveal');
});
