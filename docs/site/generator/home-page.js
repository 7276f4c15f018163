// The first page: the mine game, beside a few lines of the toolkit that run.
import { listing } from './code.js';
import { gameOptions } from './game-pages.js';
import { sitePage } from './html.js';
import { examples, lessons } from './programs.js';
import { read, routeOf } from './repository.js';

const DEMO = 'docs/site/client/demo.ts';

/** Quotes the paragraph of the demo that makes its connections. */
function demo(page) {
  const code = read(DEMO)
    .split(/\r?\n\r?\n/)
    .find((paragraph) => paragraph.includes('connect('));
  const caption = `<a href="${page.link(routeOf(DEMO))}">demo.ts</a><span>runs below</span>`;
  return `<section class="demo" id="demo" aria-label="Three widgets and their connections">${listing('demo.ts', caption, code, 'ts')}</section>`;
}

function cards(page) {
  const card = ([route, title, text]) =>
    `<a class="card" href="${page.link(route)}"><h3>${title}</h3><p>${text}</p></a>`;
  const rows = [
    [
      'course/index.html',
      'Learn signals and slots',
      `${lessons().length} short lessons, with Qt C++ beside the TypeScript. Edit them in the page, and have your answers checked.`,
    ],
    [
      'examples/index.html',
      'Read whole programs',
      `${examples().length} examples, from a counter to a spreadsheet and a text editor.`,
    ],
    [
      'playground/index.html',
      'Write your own',
      'An editor that knows every signal and slot, and marks a wrong name as you type.',
    ],
    [
      'manual/qt-differences.html',
      'Come from Qt',
      'Each Qt class and ours, and every difference with its reason.',
    ],
    [
      'comet-quarry/index.html',
      'Play Comet Quarry',
      'A brick breaker with a level editor, made of the same widgets and signals.',
    ],
    [
      'embed/index.html',
      'Put a game on your page',
      'Choose the options, and copy two lines of HTML.',
    ],
  ];
  return `<div class="cards">${rows.map(card).join('')}</div>`;
}

export function homePage(page) {
  const main = `
<div class="intro">
<h1>Signals and slots for the web</h1>
<p>Slotkit is a small TypeScript toolkit for web components, shaped like Qt Widgets.</p>
</div>
<p class="problem" id="link-problem" role="alert"></p>
<div class="stage" id="stage">
<div class="game">
<mine-sweeper id="game" closable storage-key="tiptoe"></mine-sweeper>
<div class="closed" id="closed" hidden>
<p>The game is closed.</p>
<button type="button" class="primary" id="reopen">Reopen the game</button>
</div>
<noscript><p>The game needs JavaScript.</p></noscript>
</div>
<div class="beside">
${demo(page)}
<section class="panel" aria-labelledby="game-title">
<h2 id="game-title">Tiptoe is built the same way, and is one HTML tag</h2>
<p class="note">Open every cell that hides no mine. A number counts the mines around it, and a right click or a long press sets a flag. <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> start an easy, a normal and a hard game.</p>
${gameOptions({ hasThemes: true })}
</section>
</div>
</div>
<p class="actions"><a class="primary" href="${page.link('course/index.html')}">Start the course</a><a class="secondary" href="${page.link('download/index.html')}">Download Slotkit</a></p>
<h2 class="pitch">Widgets, layouts, actions, models and painting, under Qt's names</h2>
${cards(page)}`;
  return sitePage(page, { title: 'Signals and slots for the web', client: 'home', main });
}
