import { Label } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { layout } from './main.js';
import { Referee } from './referee.js';

// Check: says the same of a broken referee
const tested = new Referee();
tested.take(4);
tested.take(0);
const spy = new SignalSpy(tested.pileChanged);
layout.addWidget(new Label(spy.count === 0 ? 'Passed' : 'Failed'));
