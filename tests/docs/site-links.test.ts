import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../support/site-links.js';

test('the link check finds dead files and anchors, absolute paths and outside resources', () => {
  const site = mkdtempSync(join(tmpdir(), 'slotkit-links-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const good = ['a/', 'a/#top', './', 'https://example.com/'];
  const bad = ['b.html', 'a/#end', '#top', '/a/', '../'];
  const links = [...good, ...bad].map((address) => `<a href="${address}">link</a>`).join('');
  mkdirSync(join(site, 'a'));
  writeFileSync(join(site, 'a/index.html'), '<h1 id="top">A</h1>');
  writeFileSync(join(site, 'index.html'), `${links}<img src="https://example.com/a.png">`);

  expect(brokenLinks(site)).toEqual(
    [...bad, 'https://example.com/a.png'].map((address) => `index.html: ${address}`),
  );
});
