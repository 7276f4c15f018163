import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';

function checkAs(version) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, fromRoot('.build/check-node.js')];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return [status, stderr];
}

test.each(['20.19.0', '22.12.0', '24.0.0', '25.1.0'])('Node %s is accepted', (version) => {
  expect(checkAs(version)).toEqual([0, '']);
});

test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])(
  'Node %s is refused in one line',
  (version) => {
    const line = new RegExp(`^Slotkit needs Node .*22\\.12.* this is Node ${version}\\.\\n$`);
    expect(checkAs(version)).toEqual([1, expect.stringMatching(line)]);
  },
);
