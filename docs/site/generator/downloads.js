// The Download page, and the archives of the games' files.
import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { fromRoot } from '../../../.build/sources.js';
import { codeBlock } from './code.js';
import { buildPackage, TARBALL } from './copied-files.js';
import { sitePage } from './html.js';
import { isFolder } from './repository.js';

export const GAME_ZIP = 'comet-quarry.zip';
export const MINES_ZIP = 'tiptoe.zip';

/** What the game needs of dist/. */
const GAME_FILES =
  /^(arkanoid\.min\.js|THIRD-PARTY-NOTICES\.txt|(arkanoid-parts|levels|pictures|fonts|sounds)\/.+)$/;

const GAME_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Comet Quarry</title>
<script src="arkanoid.min.js"></script>
<arkanoid-game></arkanoid-game>
</html>
`;

const GAME_README = `Comet Quarry needs a web server: a page opened from the disk cannot fetch the
game's levels, menus and sounds. Put this folder on any static server, and open
index.html there. To try it on your own computer, run this in the folder, and
open http://localhost:8000/

    python3 -m http.server

For a page of your own, put this folder beside it and write:

    <script src="comet-quarry/arkanoid.min.js"></script>
    <arkanoid-game></arkanoid-game>
`;

/** The files of dist/ whose paths match, as pairs of a path and its bytes. */
async function builtFiles(pattern) {
  await buildPackage();
  return readdirSync(fromRoot('dist'), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path) && !isFolder(`dist/${path}`))
    .map((path) => [path, readFileSync(fromRoot(`dist/${path}`))]);
}

/** One folder, so that unzipping it beside a page overwrites nothing. */
function zipFolder(folder, files) {
  const all = [...files, ['LICENSE.txt', readFileSync(fromRoot('LICENSE'))]];
  return zipSync(Object.fromEntries(all.map(([path, bytes]) => [`${folder}/${path}`, bytes])));
}

export const gameZip = async () =>
  zipFolder('comet-quarry', [
    ...(await builtFiles(GAME_FILES)),
    ['index.html', strToU8(GAME_PAGE)],
    ['README.txt', strToU8(GAME_README)],
  ]);

export async function minesZip() {
  const files = await builtFiles(/^(web\/.+|THIRD-PARTY-NOTICES\.txt)$/);
  return zipFolder(
    'tiptoe',
    files.map(([path, bytes]) => [path.replace(/^web\//, ''), bytes]),
  );
}

export function downloadPage(page) {
  const link = (route, text) => `<a href="${page.link(route)}">${text}</a>`;
  const offer = (title, route, text, code, language) => `<section class="panel">
<div class="panel-bar"><h2>${title}</h2><a class="primary" href="${page.link(route)}" download>${route.replace('dist/', '')}</a></div>
<p>${text}</p>${codeBlock(code, language)}</section>`;
  const offers = [
    offer(
      'The package',
      TARBALL,
      `The toolkit with its types, both games, the inspector and the form loader. Install it in a project that has a bundler, and go on with ${link('manual/toolkit.html', 'the toolkit')}.`,
      `npm install ./${TARBALL}`,
      'sh',
    ),
    offer(
      'Tiptoe',
      'dist/mine-sweeper.min.js',
      `The mine game in one file, which needs no server. Save it beside your page, and ${link('embed/index.html', 'choose its options')}. On a web server, <a href="${page.link('embed/index.html')}?script=module">a script that loads in parts</a> starts sooner.`,
      '<script src="mine-sweeper.min.js"></script>\n<mine-sweeper></mine-sweeper>',
      'html',
    ),
    offer(
      'Comet Quarry',
      GAME_ZIP,
      'The brick breaker with its levels, sounds and a page that plays it. Unzip it beside your page. <strong>It needs a web server</strong>, and any static one will do: a page opened from the disk cannot fetch those files.',
      '<script src="comet-quarry/arkanoid.min.js"></script>\n<arkanoid-game></arkanoid-game>',
      'html',
    ),
    offer(
      'Designer forms',
      'dist/ui-form.min.js',
      `One file that ${link('api/slotkit/ui-form/index.html', 'shows a form')} from Qt Designer, with its connections working. It fetches the form, so it needs a web server too.`,
      '<script src="ui-form.min.js"></script>\n<ui-form src="settings.ui"></ui-form>',
      'html',
    ),
  ];
  const main = `<div class="intro">
<h1>Download</h1>
<p>Free under the ${link('source/LICENSE.html', 'MIT licence')}. Keep ${link('dist/THIRD-PARTY-NOTICES.txt', 'the notices')} with a script that you publish.</p>
</div>
<div class="downloads">${offers.join('')}</div>`;
  return sitePage(page, { title: 'Download', client: 'document', main });
}
