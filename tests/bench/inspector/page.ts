import 'slotkit/arkanoid';
import 'slotkit/inspector';
import 'slotkit/mine-sweeper';

export { Shop } from '../../widgets/inspector/sample.js';
