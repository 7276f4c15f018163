import { connect, LcdNumber, Timer } from 'slotkit';
import { bar, game } from './main.js';

// Check: The clock runs on after the game is won.
const clock = new LcdNumber(3);
bar.addWidget(clock);
const timer = new Timer(clock);
connect(timer, 'timeout', clock, () => clock.display(clock.value + 1));
connect(game, 'statusChanged', clock, (status) => {
  if (status === 'Playing') timer.start(1000);
  if (status === 'Lost') timer.stop();
});
