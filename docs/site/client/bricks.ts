import 'slotkit/arkanoid';
import { byId } from './by-id.js';
import { wireGameOptions } from './game-options.js';
import { wireInspectorSwitch } from './inspector-switch.js';

wireGameOptions(byId('game'));
wireInspectorSwitch();
byId('game').focus({ preventScroll: true });
