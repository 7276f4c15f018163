import { Label } from 'slotkit';
import { layout } from './main.js';

// Check: The heading still says "Visitor".
layout.addWidget(new Label('Speaker'));
