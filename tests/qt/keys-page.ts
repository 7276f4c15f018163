// The half of replay-keys.ts that runs in the page.
import { processEvents } from 'slotkit';
import { startReplay } from './replay-controls.js';

const range = (count) => Array.from({ length: count }, (_, i) => i);

const DERIVED = {
  selected: (view) =>
    view.selectionModel.selectedIndexes
      .map(({ row, column }) => [row, column])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]),
  texts: (table) =>
    range(table.rowCount).map((row) =>
      range(table.columnCount)
        .map((column) => table.item(row, column)?.text ?? '')
        .join(' '),
    ),
};

let run;
let notes = [];
let isFirstKey = true;

// What a press has done is noted as the next one begins, which saves a call into the page for each.
addEventListener(
  'keydown',
  (event) => {
    if (isFirstKey) note();
    isFirstKey = !['Shift', 'Control', 'Alt'].includes(event.key);
  },
  true,
);

/** Ends the case before, and builds and shows this one's window. */
export function start(ops, watched) {
  run?.end();
  run = startReplay(watched, DERIVED);
  for (const op of ops) run.perform(op);
  run.object('window').show();
  run.object('first').focus();
  notes = [];
}

function note() {
  processEvents();
  const { heard, changed } = run.note();
  const own = heard.filter(([name]) => name === 'window');
  notes.push(run.object('window').isVisible ? { heard, changed } : { heard: own, changed: {} });
}

/** What each press has done. */
export function finish() {
  note();
  return notes.slice(1);
}
