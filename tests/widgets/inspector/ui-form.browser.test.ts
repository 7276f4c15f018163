import 'slotkit/ui-form';
import { expect, test } from 'vitest';
import { keyboard } from '../../support/input.js';
import src from '../ui-form/fixtures/settings.ui?url';
import { inspect } from './support.js';

test("a Designer form's connections show under the file's names, and deliver", async () => {
  const element = Object.assign(document.createElement('ui-form'), { src });
  const { wires, rows } = await inspect(element);
  await expect
    .poll(wires)
    .toContainEqual(expect.stringMatching(/^valueChanged → display volume: /));
  expect(wires()).toContainEqual(expect.stringMatching(/^accepted → accept buttons: .*Settings: /));
  expect(wires().join()).not.toContain('function');
  element.form.findChild('volume').focus();
  await keyboard.press('ArrowUp');
  await expect.poll(() => rows().join()).toMatch(/Key ArrowUp.*volume: \w+\.valueChanged.*display/);
});
