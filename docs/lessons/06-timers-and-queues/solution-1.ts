import { connect } from 'slotkit';
import { camera, countdown, log } from './main.js';

// At the end of main.ts:
import { Timer } from 'slotkit';

const idle = new Timer(camera);
idle.setSingleShot(true);
idle.setInterval(2000);

connect(countdown, 'ticked', idle, 'stop');
connect(countdown, 'finished', idle, () => idle.start());
connect(idle, 'timeout', log, () => log.setText('Ready.'));
