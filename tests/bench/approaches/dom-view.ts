// Plain DOM events: an element for each cell, and listeners on the grid that they bubble to.
import { cycleMark, reveal, shownAt } from '../../../widgets/mine-sweeper/engine/game.js';

const STYLES = `
  .grid { display: grid; gap: 1px; grid-auto-rows: 23px; font: 16px/23px sans-serif }
  .grid > div { background: #9bc; text-align: center }
  .grid > .open { background: #eee }`;

export function domView(game) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets.push(sheet);
  const grid = document.createElement('div');
  grid.className = 'grid';
  grid.style.gridTemplateColumns = `repeat(${game.cols}, 23px)`;
  const elements = Array.from(game.covers, () => grid.appendChild(document.createElement('div')));

  function paint(cells) {
    for (const cell of cells) {
      const shown = shownAt(game, cell);
      elements[cell].className = '.F?'.includes(shown) ? '' : 'open';
      elements[cell].textContent = '.0'.includes(shown) ? '' : shown;
    }
  }

  const open = (cell) => paint(reveal(game, cell));
  grid.onclick = (event) => open(elements.indexOf(event.target));
  grid.oncontextmenu = (event) => {
    event.preventDefault();
    paint(cycleMark(game, elements.indexOf(event.target)));
  };
  return { element: grid, open, countOpen: () => grid.querySelectorAll('.open').length };
}
