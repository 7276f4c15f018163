import 'slotkit/arkanoid';
import { byId } from './by-id.js';
import { wireInspectorSwitch } from './inspector-switch.js';

wireInspectorSwitch();
byId('game').focus({ preventScroll: true });
