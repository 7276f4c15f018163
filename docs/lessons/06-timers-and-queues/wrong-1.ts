import { connect } from 'slotkit';
import { countdown, log } from './main.js';

// Check: although a new countdown has begun
connect(countdown, 'finished', log, () => {
  setTimeout(() => log.setText('Ready.'), 2000);
});
