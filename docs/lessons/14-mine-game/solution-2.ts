import { connect } from 'slotkit';
import { bar, board, game } from './main.js';

// At the end of main.ts:
import { CheckBox, disconnect } from 'slotkit';

const flagMode = new CheckBox('Flag');
bar.addWidget(flagMode);

connect(flagMode, 'toggled', board, (isOn) => {
  disconnect(board, 'cellClicked', game);
  connect(board, 'cellClicked', game, isOn ? 'toggleFlag' : 'reveal');
});
