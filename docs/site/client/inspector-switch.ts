import { htmlNode } from 'slotkit';
import { byId } from './by-id.js';

/** Makes the page's switch put an inspector beside the game. The inspector loads on first use. */
export function wireInspectorSwitch(): void {
  const toggle = byId('inspect') as HTMLInputElement;
  const panel = htmlNode('div', { class: 'inspector' });

  toggle.addEventListener('change', () => {
    if (!toggle.checked) {
      panel.remove();
      return;
    }
    void import('slotkit/inspector');
    const inspector = document.createElement('signal-inspector');
    inspector.setAttribute('for', 'game');
    panel.replaceChildren(inspector);
    byId('stage').append(panel);
  });
}
