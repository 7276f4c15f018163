import { connect, HBoxLayout, Label, PushButton } from 'slotkit';
import { VBoxLayout, Widget } from 'slotkit';
import { Board } from './board.js';
import { Game } from './game.js';

const panel = new Widget();
export const game = new Game(panel);
export const board = new Board();
const status = new Label();
const again = new PushButton('New game');

connect(board, 'cellClicked', game, 'reveal');
connect(board, 'cellRightClicked', game, 'toggleFlag');
connect(again, 'clicked', game, 'newGame');
connect(game, 'cellChanged', board, 'showCell');
connect(game, 'statusChanged', status, 'setText');
game.newGame();

export const bar = new HBoxLayout();
bar.addWidget(status, 1);
bar.addWidget(again);

const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addLayout(bar);
layout.addWidget(board);

panel.show();
