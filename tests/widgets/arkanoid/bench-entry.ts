import 'slotkit/arkanoid';

export { processEvents } from 'slotkit';
