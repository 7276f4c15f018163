// The pages with a game on them. Their behaviour is in client/.
import { GAME_ZIP, MINES_ZIP } from './downloads.js';
import { sitePage } from './html.js';

const THEMES = { auto: 'Automatic', light: 'Light', dark: 'Dark', classic: 'Classic' };
const LANGUAGES = { '': 'Automatic', en: 'English', ru: 'Русский' };

function list(id, label, captions) {
  const options = Object.entries(captions).map(
    ([value, caption]) => `<option value="${value}">${caption}</option>`,
  );
  return `<span><label for="${id}">${label}</label><select id="${id}" autocomplete="off">${options.join('')}</select></span>`;
}

export const gameOptions = ({ hasThemes }) => `<div class="game-options">
${hasThemes ? list('theme', 'Theme', THEMES) : ''}${list('language', 'Language', LANGUAGES)}
<label class="switch"><input type="checkbox" role="switch" id="inspect" autocomplete="off">Signal inspector</label>
</div>`;

export function bricksPage(page) {
  const main = `
<div class="intro">
<h1>Comet Quarry</h1>
<p>Keep the ball in play, and break every block that can be broken.</p>
${gameOptions({ hasThemes: false })}
</div>
<div class="stage" id="stage">
<div class="game">
<arkanoid-game id="game"></arkanoid-game>
<noscript><p>The game needs JavaScript.</p></noscript>
</div>
</div>
<p class="keys">The manual has <a href="${page.link('manual/arkanoid.html')}">the rules and the keys</a>, and tells how to <a href="${page.link('manual/arkanoid-levels.html')}">make your own levels</a>. You can <a href="${page.link('download/index.html')}">download the game</a> for your own site.
The <a href="${page.link('dist/fonts/LICENSE.txt')}">font</a> and some <a href="${page.link('dist/sounds/LICENSE.txt')}">sounds</a> have licences of their own.</p>`;
  return sitePage(page, { title: 'Comet Quarry', client: 'bricks', main });
}

export function embedPage(page) {
  const main = `
<div class="intro">
<h1>Put a game on your page</h1>
<p>Choose the options, try the result, and copy the HTML.</p>
</div>
<p class="problem" id="link-problem" role="alert"></p>
<div class="builder">
<section class="panel" id="options" aria-labelledby="options-title"><h2 id="options-title">Options</h2></section>
<div class="result">
<section class="panel" aria-labelledby="html-title">
<div class="panel-bar"><h2 id="html-title">HTML</h2><span id="copied" role="status"></span><button type="button" class="primary" id="copy">Copy</button></div>
<pre><code id="snippet"></code></pre>
<p class="note" data-script="file">Save <a href="${page.link('dist/mine-sweeper.min.js')}" download>mine-sweeper.min.js</a> beside your page, and keep <a href="${page.link('dist/THIRD-PARTY-NOTICES.txt')}">its notices</a> with it. The manual lists <a href="${page.link('manual/mine-sweeper.html')}">every attribute</a>.</p>
<p class="note" data-script="module" hidden>Unzip <a href="${page.link(MINES_ZIP)}" download>${MINES_ZIP}</a> beside your page. Its <code>mine-sweeper.js</code> is the package's <code>dist/web/mine-sweeper.js</code>: a smaller start, which fetches hints, dialogs and replays on first use. <strong>It needs a web server.</strong> The manual lists <a href="${page.link('manual/mine-sweeper.html')}">every attribute</a>.</p>
<p class="note" data-script="folder" hidden>Unzip <a href="${page.link(GAME_ZIP)}" download>${GAME_ZIP}</a> beside your page. <strong>This game needs a web server</strong>: a page opened from the disk cannot fetch its levels and sounds. The manual lists <a href="${page.link('manual/arkanoid.html')}">every attribute</a>.</p>
<p class="problem" id="problem" role="alert"></p>
</section>
<section aria-label="Preview" id="preview"></section>
</div>
</div>`;
  return sitePage(page, { title: 'Embed a game', client: 'embed', main });
}
