import { expect, test } from 'vitest';
import { cases, watched } from './controls.json';
import { replay } from './replay-controls.js';

test.each(cases)('$name goes as in Qt', ({ steps }) => {
  expect(replay(steps, watched)).toEqual(steps);
});
