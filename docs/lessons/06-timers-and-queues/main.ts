import { connect, Label, LcdNumber, PushButton } from 'slotkit';
import { VBoxLayout, Widget } from 'slotkit';
import { Countdown } from './countdown.js';

export const camera = new Widget();
export const countdown = new Countdown(camera);
const display = new LcdNumber(1);
const button = new PushButton('Take a photo');
export const log = new Label('Ready.');

const getReady = (): void => log.setText('Smile!');
const save = (): void => log.setText(`${log.text} Saved.`);
const flash = (): void => log.setText(`${log.text} Flash.`);

connect(button, 'clicked', log, getReady);
connect(button, 'clicked', countdown, 'start');
connect(countdown, 'ticked', display, 'display');
// Connected first, and yet it runs last.
connect(countdown, 'finished', log, save, { type: 'queued' });
connect(countdown, 'finished', log, flash);

export const layout = new VBoxLayout(camera);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(display);
layout.addWidget(button);
layout.addWidget(log);

camera.show();
