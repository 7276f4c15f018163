import { connect, type Widget } from 'slotkit';
import { GameController } from 'slotkit/mine-sweeper';
import { parseBoard } from 'slotkit/mine-sweeper/engine';

/** Keeps a link in the address only while its board is in play, so a reload keeps the player's game. */
export function keepLinkCurrent(game: Widget): void {
  const controller = game.childObjects.find((child) => child instanceof GameController);
  if (!controller) return;
  connect(controller, 'boardReset', game, function followBoard({ isOnGivenBoard }) {
    const board = game.getAttribute('board');
    if (board === null || location.hash.startsWith('#board=') === isOnGivenBoard) return;
    const link = isOnGivenBoard ? `#board=${board}` : '';
    history.replaceState(null, '', location.href.split('#')[0] + link);
  });
}

/**
 * Plays the board of a link that ends in `#board=..*./....`, and returns whether there was one.
 * A broken link leaves the game as it is, and `problem` says why.
 */
export function openSharedBoard(game: Element, problem: HTMLElement): boolean {
  const text = new URLSearchParams(location.hash.slice(1)).get('board');
  problem.textContent = '';
  // The Back button leaves a shared board. An anchor within the page does not.
  if (location.hash === '') game.removeAttribute('board');
  if (text === null) return false;
  try {
    const { board, first } = parseBoard(text);
    // Removed first, so that the same link opens its board again.
    game.removeAttribute('board');
    game.setAttribute('board', board.join('/') + (first ? `@${first.row},${first.col}` : ''));
  } catch (error) {
    problem.textContent = `This link is broken, so its board cannot be opened. ${(error as Error).message}`;
  }
  return true;
}
