import { Label } from 'slotkit';
import { badge } from './main.js';

// In Qt: badge.findChild<QLabel *>("heading")
const heading = badge.findChild('heading');
if (heading instanceof Label) heading.setText('Speaker');
