import { connect, PushButton, VBoxLayout, Widget } from 'slotkit';
import { PileView } from './pile-view.js';
import { Referee } from './referee.js';

const table = new Widget();
export const referee = new Referee(table);
const view = new PileView();
const again = new PushButton('New game');

connect(view, 'countChosen', referee, 'take');
connect(again, 'clicked', referee, 'newGame');
connect(referee, 'pileChanged', view, 'showPile');
referee.newGame();

export const layout = new VBoxLayout(table);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(view);
layout.addWidget(again);

table.show();
