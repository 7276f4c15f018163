import { fixture } from '@open-wc/testing';
import 'slotkit/mine-sweeper';
import { expect, onTestFinished, test } from 'vitest';
import { wireInspectorSwitch } from '../../../docs/site/client/inspector-switch.js';
import '../../../docs/site/styles/inspector.css';
import { mouse, useViewport } from '../../support/input.js';

test.each([
  [1280, 800],
  [360, 740],
])("at %i x %i the site's switch shows a hard game and its log together", async (width, height) => {
  await useViewport(width, height);
  const page = await fixture(`<main>
    <input type="checkbox" id="inspect"><div style="height: 500px"></div>
    <mine-sweeper id="game" difficulty="hard" theme="dark"></mine-sweeper></main>`);
  onTestFinished(() => document.querySelector('.inspector')?.remove());
  wireInspectorSwitch();
  await mouse.click(page.querySelector('#inspect'));
  const inspector = document.querySelector('signal-inspector');
  await expect.poll(() => inspector.shadowRoot?.querySelector('.wire')).toBeTruthy();
  await mouse.click(page.querySelector('#game').shadowRoot.querySelector('[role=gridcell]'));
  const row = () =>
    [...inspector.shadowRoot.querySelectorAll('[part~=emission]')].find(({ textContent }) =>
      textContent.includes('reveal'),
    );
  await expect.poll(row).toBeDefined();
  const { right, bottom } = row().getBoundingClientRect();
  expect([right < width, bottom < height, inspector.theme]).toEqual([true, true, 'dark']);
});
