// The pages with a game on them. Their behaviour is in client/.
import { sitePage } from './html.js';

function inspectorSwitch() {
  return `<label class="switch"><input type="checkbox" role="switch" id="inspect" autocomplete="off">Signal inspector</label>`;
}

function card(page, route, title, text) {
  return `<a class="card" href="${page.link(route)}"><h2>${title}</h2><p>${text}</p></a>`;
}

export function homePage(page) {
  const main = `
<div class="intro">
<h1>Tiptoe</h1>
<p>Open every cell that hides no mine. A number counts the mines around it.</p>
${inspectorSwitch()}
</div>
<div class="stage" id="stage">
<div class="game">
<mine-sweeper id="game" closable storage-key="tiptoe"></mine-sweeper>
<div class="closed" id="closed" hidden>
<p>The game is closed.</p>
<button type="button" class="primary" id="reopen">Reopen the game</button>
</div>
<noscript><p>The game needs JavaScript.</p></noscript>
</div>
</div>
<p class="keys">Right click or a long press sets a flag. <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> start an easy, a normal and a hard game.</p>
<p class="pitch">This game is one HTML tag, built with <strong>Slotkit</strong>: a tiny web-component toolkit shaped like Qt Widgets.</p>
<div class="cards">
${card(page, 'embed/index.html', 'Put it on your page', 'Choose the options, and copy two lines of HTML.')}
${card(page, 'course/index.html', 'Learn signals and slots', 'Eight short lessons, in TypeScript and Qt C++ side by side.')}
${card(page, 'comet-quarry/index.html', 'Play Comet Quarry', 'A brick breaker, made of the same widgets and signals.')}
</div>`;
  return sitePage(page, { title: 'Tiptoe', client: 'home', main });
}

export function bricksPage(page) {
  const main = `
<div class="intro">
<h1>Comet Quarry</h1>
<p>Keep the ball in play, and break every block that can be broken.</p>
${inspectorSwitch()}
</div>
<div class="stage" id="stage">
<div class="game">
<arkanoid-game id="game"></arkanoid-game>
<noscript><p>The game needs JavaScript.</p></noscript>
</div>
</div>
<p class="keys">The manual has <a href="${page.link('manual/arkanoid.html')}">the rules and the keys</a>, and tells how to <a href="${page.link('manual/arkanoid-levels.html')}">make your own levels</a>.
The <a href="${page.link('dist/fonts/LICENSE.txt')}">font</a> and some <a href="${page.link('dist/sounds/LICENSE.txt')}">sounds</a> have licences of their own.</p>`;
  return sitePage(page, { title: 'Comet Quarry', client: 'bricks', main });
}

export function embedPage(page) {
  const main = `
<div class="intro">
<h1>Put a game on your page</h1>
<p>Choose the options, try the result, and copy the HTML.</p>
</div>
<div class="builder">
<section class="panel" id="options" aria-labelledby="options-title"><h2 id="options-title">Options</h2></section>
<div class="result">
<section class="panel" aria-labelledby="html-title">
<div class="panel-bar"><h2 id="html-title">HTML</h2><span id="copied" role="status"></span><button type="button" class="primary" id="copy">Copy</button></div>
<pre><code id="snippet"></code></pre>
<p class="note" data-game="mine-sweeper">Save <a href="${page.link('dist/mine-sweeper.min.js')}" download>mine-sweeper.min.js</a> beside your page, and keep <a href="${page.link('dist/THIRD-PARTY-NOTICES.txt')}">its notices</a> with it. The manual lists <a href="${page.link('manual/mine-sweeper.html')}">every attribute</a>.</p>
<p class="note" data-game="arkanoid-game" hidden>Copy the package's <code>dist</code> folder beside your page: the script finds its levels and sounds there. The manual lists <a href="${page.link('manual/arkanoid.html')}">every attribute</a>.</p>
<p class="problem" id="problem" role="alert"></p>
</section>
<section aria-label="Preview" id="preview"></section>
</div>
</div>`;
  return sitePage(page, { title: 'Embed a game', client: 'embed', main });
}
