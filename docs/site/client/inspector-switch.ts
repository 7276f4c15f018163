import { htmlNode } from 'slotkit';
import { byId } from './by-id.js';

/**
 * Makes the page's switch dock an inspector at the edge of the window, where it stays in sight
 * however large the game is. The inspector loads on first use.
 */
export function wireInspectorSwitch(): void {
  const [toggle, game] = [byId('inspect') as HTMLInputElement, byId('game')];
  const dock = htmlNode('aside', { class: 'inspector', 'aria-label': 'Signal inspector' });
  const inspector = htmlNode('signal-inspector', { for: game.id });
  const failure = 'The inspector could not be loaded. Switch it off and on to try again.';

  function matchGame(): void {
    const theme = game.getAttribute('theme');
    inspector.setAttribute('theme', theme === 'light' || theme === 'dark' ? theme : 'auto');
    inspector.lang = game.lang;
  }

  function open(): void {
    dock.replaceChildren(inspector);
    document.body.append(dock);
    game.scrollIntoView({ block: 'nearest' });
    import('slotkit/inspector').catch(() => {
      dock.replaceChildren(htmlNode('p', { class: 'problem', role: 'alert' }, failure));
    });
  }

  matchGame();
  new MutationObserver(matchGame).observe(game, { attributeFilter: ['theme', 'lang'] });
  toggle.addEventListener('change', () => (toggle.checked ? open() : dock.remove()));
}
