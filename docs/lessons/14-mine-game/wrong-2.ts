import { CheckBox, connect } from 'slotkit';
import { bar, board, game } from './main.js';

// Check: With Flag ticked, a plain click does not set a flag.
const flagMode = new CheckBox('Flag');
bar.addWidget(flagMode);
connect(flagMode, 'toggled', board, (isOn) => {
  connect(board, 'cellClicked', game, isOn ? 'toggleFlag' : 'reveal');
});
