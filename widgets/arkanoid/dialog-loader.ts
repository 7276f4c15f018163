import { BaseObject, Signal } from 'slotkit';
import type { DialogName, Parts } from './parts.js';
import type { Problem } from './state.js';

/** Stands in for the dialogs, which load on first use. If they cannot, the game goes on. */
export class DialogLoader extends BaseObject {
  static override className = 'DialogLoader';

  readonly problemFound = new Signal<Problem>(this);

  constructor(
    private readonly parts: Parts,
    parent: BaseObject,
  ) {
    super(parent);
  }

  async open(name: DialogName): Promise<void> {
    this.parts.game.pause();
    const dialogs = await import('./dialogs.js').catch((cause: unknown) => {
      this.problemFound.emit({ code: 'partMissing', cause });
    });
    if (this.parts.cabinet.isVisible) await dialogs?.showDialog(name, this.parts);
  }
}
