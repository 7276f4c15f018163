import { layout } from './main.js';
import { Referee } from './referee.js';

// At the end of main.ts:
import { Label } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';

// The test needs no widget, so these five lines also run in Node.
const tested = new Referee();
const spy = new SignalSpy(tested.pileChanged);
for (const count of [3, 4, 0, 2]) tested.take(count);
const seen = spy.values.map((pile) => pile.pebbles).join();
tested.destroy();

layout.addWidget(new Label(seen === '7,5' ? 'Passed' : `Failed: ${seen}`));
