import { connect } from 'slotkit';
import { bar, game } from './main.js';

// At the end of main.ts:
import { LcdNumber, Timer } from 'slotkit';

const clock = new LcdNumber(3);
bar.addWidget(clock);

const timer = new Timer(clock);
connect(timer, 'timeout', clock, () => clock.display(clock.value + 1));

connect(game, 'statusChanged', clock, (status) => {
  if (status === 'Ready') clock.display(0);
  if (status === 'Playing') timer.start(1000);
  else timer.stop();
});
