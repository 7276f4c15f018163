import { BaseObject, htmlNode, Signal } from 'slotkit';
import { part } from './part.js';

export interface Tab {
  readonly name: string;
  readonly isReference: boolean;
  readonly hasProblems: boolean;
}

/** The row of files. The arrow keys move along it. */
export class FileTabs extends BaseObject {
  static override className = 'FileTabs';

  readonly fileChosen = new Signal<string>(this);
  readonly #row = part('tabs');
  #shown = '';

  constructor() {
    super();
    this.#row.onclick = ({ target }) => this.#choose((target as Element).closest('button'));
    this.#row.onkeydown = (event) => {
      const tabs = [...this.#row.children];
      const at = tabs.indexOf(event.target as Element);
      const steps: Record<string, number | undefined> = {
        ArrowLeft: at - 1,
        ArrowRight: at + 1,
        Home: 0,
        End: -1,
      };
      const next = steps[event.key];
      if (next === undefined) return;
      event.preventDefault();
      this.#choose(tabs.at(next % tabs.length));
    };
  }

  setTabs(tabs: readonly Tab[], current: string): void {
    const key = JSON.stringify([tabs, current]);
    if (key === this.#shown) return;
    this.#shown = key;
    const hadFocus = this.#row.contains(document.activeElement);
    this.#row.replaceChildren(
      ...tabs.map(({ name, isReference, hasProblems }) => {
        const attributes = {
          type: 'button',
          role: 'tab',
          'aria-selected': String(name === current),
          tabindex: name === current ? 0 : -1,
        };
        const tab = htmlNode('button', attributes, name);
        tab.classList.toggle('pg-reference', isReference);
        tab.classList.toggle('pg-error', hasProblems);
        return tab;
      }),
    );
    const selected = this.#row.querySelector<HTMLElement>('[aria-selected=true]');
    if (!selected) return;
    if (hadFocus) selected.focus({ preventScroll: true });
    this.#row.scrollLeft = selected.offsetLeft - (this.#row.clientWidth - selected.offsetWidth) / 2;
  }

  #choose(tab: Element | null | undefined): void {
    if (tab) this.fileChosen.emit(tab.textContent);
  }
}
