import { add, vary } from './answer.js';

const withLabel = (restart, next = 'this.sliced.emit()') =>
  add(`import { Signal } from 'slotkit';
class Darkroom extends Label {
  readonly sliced = new Signal(this);
  #done = 0;
  begin() { ${restart} ${next}; }
  slice() {
    this.setText('Slice ' + ++this.#done + ' of 20');
    if (this.#done < 20) ${next};
  }
}
const darkroom = new Darkroom();
layout.addWidget(darkroom);
connect(countdown, 'finished', darkroom, 'begin');
connect(darkroom, 'sliced', darkroom, 'slice', { type: 'queued' });`);

export default {
  1: {
    right: {
      'a single shot that knows its photo': add(`import { Timer } from 'slotkit';
let photos = 0;
connect(button, 'clicked', log, () => photos++);
connect(countdown, 'finished', log, () => {
  const photo = photos;
  Timer.singleShot(2000, () => photo === photos && log.setText('Ready.'));
});`),
    },
    wrong: {
      'never stopped': [vary(/.*'stop'.*/, ''), 'although a new countdown has begun'],
      'in seconds': [vary('2000', '2'), 'less than two seconds'],
      'from the click': [
        vary(`countdown, 'finished'`, `button, 'clicked'`),
        'is not back to "Ready."',
      ],
    },
  },
  2: {
    right: {
      'a label that counts slices': withLabel('this.#done = 0;'),
      'a bar from 0 to 20 that hides at the end': vary(
        'percent < 100',
        'percent < 20',
        '+ 5',
        '+ 1',
        `progress, 'setValue')`,
        `progress, 'setValue');
connect(developer, 'progressed', developer, (n) => progress.setVisible(n < 20), { type: 'queued' });
progress.setRange(0, 20)`,
      ),
    },
    wrong: {
      direct: [vary(`, { type: 'queued' }`, ''), 'all run inside one call'],
      'no progress shown': [vary(/.*'setValue'.*/, ''), 'Show the progress'],
      'only the end shown': [
        vary(`progress, 'setValue'`, `log, (n) => n === 100 && log.setText('Done: 100%')`),
        'Show the progress',
      ],
      'a bar in no window': [vary('layout.addWidget(progress);', ''), 'Show the progress'],
      'a bar that stops short': [
        vary('percent < 100', 'percent < 20', '+ 5', '+ 1'),
        'The bar stops at 20%',
      ],
      'ten slices': [vary('+ 5', '+ 10'), 'takes 10'],
      'a loop': [
        vary(
          /if \(percent < 100.*/,
          'if (percent === 0) for (let n = 5; n <= 100; n += 5) this.progressed.emit(n);',
        ),
        'all queued at once',
      ],
      'a timer': [
        withLabel('this.#done = 0;', 'setTimeout(() => this.sliced.emit(), 100)'),
        'wait for a timer',
      ],
      'only the first photo': [withLabel(''), 'After a second photo'],
    },
  },
};
