import {
  connect,
  GridLayout,
  HBoxLayout,
  Label,
  LcdNumber,
  PushButton,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { Game } from './game.js';
import { previewOf } from './pictures.js';
import { Well } from './well.js';

const panel = new Widget();
const game = new Game(panel);
const well = new Well(game);

const preview = new Label();
preview.setPixmap(previewOf());
const [score, level] = [new LcdNumber(6), new LcdNumber(6)];
connect(game, 'nextChanged', preview, (piece) =>
  preview.setPixmap(previewOf(piece)),
);
connect(game, 'scoreChanged', score, 'display');
connect(game, 'levelChanged', level, 'display');

/** The well keeps the focus, or Space would press the last button again. */
function button(text: string, slot: () => void): PushButton {
  const made = new PushButton(text);
  made.setFocusPolicy('NoFocus');
  connect(made, 'clicked', game, () => {
    well.focus({ preventScroll: true });
    slot();
  });
  return made;
}

const start = button('New game', () => game.start());
const pause = button('Pause', () => game.togglePause());
start.setShortcut('N');
pause.setShortcut('P');
connect(game, 'changed', pause, () =>
  pause.setText(game.status === 'paused' ? 'Resume' : 'Pause'),
);

const side = new VBoxLayout();
const displays = { Next: preview, Score: score, Level: level };
for (const [name, display] of Object.entries(displays)) {
  display.setAccessibleName(name);
  side.addWidget(new Label(name));
  side.addWidget(display);
}
for (const lcd of [score, level]) lcd.setFixedSize(100, 32);
side.addStretch();
side.addWidget(start);
side.addWidget(pause);

const moves = new HBoxLayout();
moves.setSpacing(4);
moves.addWidget(button('Left', () => game.moveLeft()));
moves.addWidget(button('Turn', () => game.turn()));
moves.addWidget(button('Right', () => game.moveRight()));
moves.addWidget(button('Drop', () => game.drop()));

const grid = new GridLayout(panel);
grid.setContentsMargins(8, 8, 8, 8);
grid.addWidget(well, 0, 0);
grid.addLayout(side, 0, 1);
grid.addLayout(moves, 1, 0, 1, 2);
panel.adjustSize();
panel.setWindowTitle('Falling blocks');
panel.show();
