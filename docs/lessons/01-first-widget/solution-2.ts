import { Label } from 'slotkit';
import { badge } from './main.js';

// In Qt: badge.findChild<QLabel *>("heading")
const found = badge.findChild('heading');
if (found instanceof Label) found.setText('Speaker');
