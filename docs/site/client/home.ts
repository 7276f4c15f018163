import 'slotkit/mine-sweeper';
import type { Widget } from 'slotkit';
import { byId } from './by-id.js';
import { wireInspectorSwitch } from './inspector-switch.js';

const game = byId('game') as Widget;
const [closed, reopen] = [byId('closed'), byId('reopen')];

function openGame(): void {
  closed.hidden = true;
  game.show();
  game.focus({ preventScroll: true });
}

/** Plays the board of a link that ends in `#board=..*./....`. The game itself judges the rows. */
function openSharedBoard(): void {
  const board = new URLSearchParams(location.hash.slice(1)).get('board');
  // The Back button leaves a shared board. An anchor within the page does not.
  if (location.hash === '') game.removeAttribute('board');
  if (board === null) return;
  game.setAttribute('board', board);
  openGame();
}

game.addEventListener('mines-close', () => {
  closed.hidden = false;
  reopen.focus();
});
reopen.addEventListener('click', openGame);
window.addEventListener('hashchange', openSharedBoard);

game.setAttribute('share-url', location.href.split('#')[0]);
wireInspectorSwitch();
openSharedBoard();
openGame();
