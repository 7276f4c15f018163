import { BaseObject, Signal, UndoCommand } from 'slotkit';

export class Necklace extends BaseObject {
  static override className = 'Necklace';

  readonly beadsChanged = new Signal<string>(this);
  #beads = '';

  /** One character for each bead. */
  get beads(): string {
    return this.#beads;
  }

  setBeads(beads: string): void {
    if (beads === this.#beads) return;
    this.#beads = beads;
    this.beadsChanged.emit(beads);
  }
}

export class AddBead extends UndoCommand {
  readonly #necklace: Necklace;
  readonly #bead: string;

  constructor(necklace: Necklace, bead: string) {
    super(`Add ${bead}`);
    this.#necklace = necklace;
    this.#bead = bead;
  }

  override redo(): void {
    this.#necklace.setBeads(this.#necklace.beads + this.#bead);
  }

  override undo(): void {
    this.#necklace.setBeads(this.#necklace.beads.slice(0, -1));
  }
}
