import { add, both, edit, vary } from './answer.js';

export default {
  1: {
    right: {
      'it repaints only on a tick': add(`import { Timer } from 'slotkit';
const time = new Label('0 s');
bar.addWidget(time);
const ticker = new Timer(time);
let start = 0;
connect(ticker, 'timeout', time, () => time.setText(Math.round((Date.now() - start) / 1000) + ' s'));
connect(game, 'statusChanged', ticker, (now) => {
  start = Date.now();
  if (now === 'Playing') ticker.start(1000);
  else ticker.stop();
});`),
      'minutes and seconds, from a timer that never stops':
        add(`import { LcdNumber, Timer } from 'slotkit';
const time = new LcdNumber(4);
bar.addWidget(time);
const ticker = new Timer(time);
let seconds = 0;
connect(again, 'clicked', time, () => (seconds = 0));
connect(ticker, 'timeout', time, () => {
  time.display('0:' + String(seconds).padStart(2, '0'));
  if (status.text === 'Playing') seconds += 1;
});
ticker.start(1000);`),
    },
    wrong: {
      'on after a win': [
        vary('else timer', `else if (status === 'Lost') timer`),
        'after the game is won',
      ],
      'from the start': [
        vary('new Timer(clock);', 'new Timer(clock);\ntimer.start(1000);'),
        'before the first click',
      ],
      'never set back': [vary(/.*display\(0\).*/, ''), 'does not count from 0'],
      'too fast': [vary('start(1000)', 'start(250)'), 'does not show the seconds'],
    },
  },
  2: {
    right: {
      'one slot that chooses': both(
        edit(
          'main.ts',
          `game, 'reveal')`,
          'game, (cell) => (flag.isChecked ? game.toggleFlag(cell) : game.reveal(cell)))',
        ),
        add(
          `import { CheckBox } from 'slotkit';\nconst flag = new CheckBox('&Flag');\nlayout.addWidget(flag);`,
        ),
      ),
    },
    wrong: {
      'never disconnected': [vary(/ {2}disconnect.*/, ''), 'does not set a flag'],
      'all disconnected': [
        vary(`disconnect(board, 'cellClicked'`, 'disconnect(board, null'),
        'A right click',
      ],
      'flags for good': [
        vary(`isOn ? 'toggleFlag' : 'reveal'`, `'toggleFlag'`),
        'does not open the cell',
      ],
    },
  },
};
