import type { Setting, Settings } from 'slotkit';
import { isBlank, isSame, type Draft } from '../model/draft.js';
import { EARLIER_DRAFTS, STORED_DRAFT } from '../model/stored-draft.js';

const MOST_EARLIER = 20;
/** Leaves the storage to the page. Even the largest drafts fit eight times. */
const MOST_CHARACTERS = 200_000;

/** Keeps the draft in the browser, and with it those that it has replaced. */
export class DraftStore {
  /** The stored draft as this tab last saw it. Any other is another tab's work. */
  #seen: Draft | null = null;
  #toShelve: Draft[] = [];

  constructor(private readonly settings: Settings) {}

  get earlier(): readonly Draft[] {
    return this.settings.value(EARLIER_DRAFTS);
  }

  /** The stored draft, if this tab has not seen it yet. */
  takeUnseen(): Draft | null {
    const stored = this.settings.value(STORED_DRAFT);
    if (isSame(stored, this.#seen)) return null;
    return (this.#seen = stored);
  }

  /** Makes `draft` one of the earlier ones, at the next `save()` that succeeds. */
  shelve(draft: Draft | null): void {
    if (!draft || isBlank(draft)) return;
    this.#toShelve = [...this.#toShelve.filter((other) => other !== draft), draft];
  }

  /** Returns whether `draft` is stored. If it is not, the storage is as it was. */
  save(draft: Draft): boolean {
    // Writing another tab's draft back could overtake that tab's next edit.
    if (isSame(draft, this.#seen)) return true;
    this.shelve(this.takeUnseen());
    const entries: [Setting<unknown>, unknown][] = [[STORED_DRAFT, draft]];
    if (this.#toShelve.length > 0) entries.push([EARLIER_DRAFTS, this.#earlierThan(draft)]);
    if (this.settings.storeAll(entries)) return false;
    this.#seen = draft;
    this.#toShelve = [];
    return true;
  }

  #earlierThan(current: Draft): Draft[] {
    const all = [...this.earlier, ...this.#toShelve, current];
    const latest = all.filter(
      (draft, i) => !all.slice(i + 1).some((other) => isSame(draft, other)),
    );
    const kept = latest.slice(-MOST_EARLIER - 1, -1);
    while (JSON.stringify(kept).length > MOST_CHARACTERS) kept.shift();
    return kept;
  }
}
