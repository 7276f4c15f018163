import { Label } from 'slotkit';
import { badge } from './main.js';

// At the end of main.ts:
// In Qt: badge.findChild<QLabel *>("heading")
const found = badge.findChild('heading');
if (found instanceof Label) found.setText('Speaker');
