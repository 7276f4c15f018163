import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { expect, inject, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { complaintsOf, entryNames, installed, packageJson, readInstalled } from './consumer.js';

function exportsOf(entry, cwd) {
  const program = `console.log(Object.keys(await import('${entry}')).join(' '))`;
  const options = { cwd, encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module', '--eval', program], options);
}

test.each(entryNames())('%s imports in bare Node', (entry) => {
  expect(exportsOf(entry, inject('consumer'))).toMatch(/\w/);
});

test('publint finds nothing', async () => {
  const { messages } = await publint({ pkgDir: installed(), pack: false, level: 'warning' });
  expect(messages).toEqual([]);
});

test('attw finds nothing', () => {
  const args = [inject('tarball'), '--profile', 'esm-only', '--no-definitely-typed'];
  expect(complaintsOf('@arethetypeswrong/cli/dist/index.js', args, inject('consumer'))).toBe('');
});

test('what is bundled comes with its licence, and in no folder called node_modules', () => {
  const notices = readInstalled('dist/THIRD-PARTY-NOTICES.txt');
  const files = readdirSync(installed('dist'), { recursive: true });
  for (const name of ['rxjs', ...readdirSync(installed('dist/modules/vendor'))]) {
    expect(notices).toMatch(new RegExp(`^${name}[ /]`, 'm'));
  }
  expect(files.filter((file) => file.includes('node_modules'))).toEqual([]);
});

test.each([
  ['mine-sweeper.min.js', ['slotkit', '@noble/hashes', 'pure-rand', 'rxjs']],
  ['arkanoid.min.js', ['slotkit', 'd3-dsv', 'pure-rand', 'rxjs']],
  ['ui-form.min.js', ['slotkit', 'rxjs']],
])('the banner of %s credits %j', (script, names) => {
  const [banner] = readInstalled(`dist/${script}`).split('*/');
  const credits = banner.matchAll(/^ \* (\S+) [\d.]+ Copyright .*\d{4}.* Licence: \S+$/gm);
  expect([...credits].map(([, name]) => name)).toEqual(names);
});

test('each style sheet has the prefixes that Safari needs', () => {
  const count = (code, pattern) => code.match(pattern)?.length ?? 0;
  const sheets = readdirSync(installed('dist'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => [file, readInstalled(`dist/${file}`)])
    .filter(([, code]) => code.includes('user-select:'));
  expect(sheets.map(([file]) => file)).toContain('mine-sweeper.min.js');
  for (const [file, code] of sheets) {
    expect(count(code, /-webkit-user-select:/g), file).toBe(count(code, /(?<!-)user-select:/g));
  }
});

test('it ships its changelog, whose newest section is this version', () => {
  expect(/^## (\S+)/m.exec(readInstalled('CHANGELOG.md'))[1]).toBe(packageJson().version);
});

test('the manifest describes each element, with the module that defines it', () => {
  const { modules } = JSON.parse(readInstalled(packageJson().customElements));
  const elements = modules.map(({ declarations }) => declarations[0]);
  const names = (list) => list.map(({ name }) => name);
  expect(elements.map(({ tagName }) => tagName)).toEqual([
    'mine-sweeper',
    'arkanoid-game',
    'signal-inspector',
    'ui-form',
  ]);
  for (const [i, { path }] of modules.entries()) {
    expect(readInstalled(path)).toContain(`"${elements[i].tagName}"`);
    expect(elements[i].attributes.filter(({ description }) => !description)).toEqual([]);
  }
  expect(names(elements[0].attributes)).toContain('first-click');
  expect(names(elements[0].events)).toContain('mines-end');
  expect(names(elements[0].members)).toContain('reveal');
});

test('it installs from a git URL, and builds itself', () => {
  const folder = mkdtempSync(join(tmpdir(), 'slotkit-git-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  // A repository of the files as they are now, committed or not.
  const repository = join(folder, 'repository');
  const isSource = (path) => !/(^|[\\/])(node_modules|dist|site-dist|\.git)$/.test(path);
  cpSync(fromRoot(), repository, { recursive: true, filter: isSource });
  const identity = '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  execSync(`git init -q && git add -A && git ${identity} commit -qm test`, { cwd: repository });

  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const url = `git+${pathToFileURL(repository)}`;
  execSync(`npm install --allow-git=all --prefer-offline --no-audit --no-fund "${url}"`, {
    cwd: folder,
  });
  expect(exportsOf('slotkit/mine-sweeper', folder)).toContain('MineSweeper');
  expect(existsSync(join(folder, 'node_modules/slotkit/dist/mine-sweeper.min.js'))).toBe(true);
}, 600_000);
