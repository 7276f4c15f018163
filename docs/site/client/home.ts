import 'slotkit/mine-sweeper';
import { Action, type Widget } from 'slotkit';
import { byId } from './by-id.js';
import { demo } from './demo.js';
import { wireGameOptions } from './game-options.js';
import { wireInspectorSwitch } from './inspector-switch.js';
import { keepLinkCurrent, openSharedBoard } from './shared-board.js';
import { isTyping } from './typing.js';

const DIFFICULTY_KEYS: Partial<Record<string, string>> = { 1: 'easy', 2: 'normal', 3: 'hard' };

const game = byId('game') as Widget;
const [closed, reopen, linkProblem] = [byId('closed'), byId('reopen'), byId('link-problem')];

/** Not on load: with the focus, the game takes Page Down and the arrows from the page. */
function openGame(): void {
  closed.hidden = true;
  game.show();
  game.focus({ preventScroll: true });
}

/** The game hears keys only while it has the focus, so the page passes on those that it names. */
function startOnKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event)) return;
  if (event.target === game || document.querySelector('dialog[open]')) return;
  // By its place too, since a French keyboard has other signs on the digits' keys.
  const name = DIFFICULTY_KEYS[event.key] ?? DIFFICULTY_KEYS[event.code.replace('Digit', '')];
  const action = name && game.findChild(name);
  if (!(action instanceof Action)) return;
  event.preventDefault();
  openGame();
  action.trigger();
  game.scrollIntoView({ block: 'nearest' });
}

game.addEventListener('mines-close', () => {
  closed.hidden = false;
  reopen.focus();
});
reopen.addEventListener('click', openGame);
document.addEventListener('keydown', startOnKey);
window.addEventListener('hashchange', () => {
  if (openSharedBoard(game, linkProblem)) openGame();
});

game.setAttribute('share-url', location.href.split('#')[0]);
wireGameOptions(game);
wireInspectorSwitch();
openSharedBoard(game, linkProblem);
keepLinkCurrent(game);
byId('demo').append(demo);
