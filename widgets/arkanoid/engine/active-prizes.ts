import type { Emit } from './events.js';
import { STEPS_PER_SECOND } from './field.js';
import { PRIZE_SECONDS, PRIZES, type PrizeName, type Traits } from './prizes.js';

const PLAIN: Traits = { paddleScale: 1, speedScale: 1, sticky: false, weapon: null };

function areAntagonists(one: PrizeName, other: PrizeName): boolean {
  const { traits = {} } = PRIZES[other];
  return one !== other && Object.keys(PRIZES[one].traits ?? {}).some((trait) => trait in traits);
}

/** The timed prizes in force. */
export class ActivePrizes {
  readonly #stepsLeft = new Map<PrizeName, number>();
  #traits = PLAIN;

  constructor(private readonly emit: Emit) {}

  get traits(): Traits {
    return this.#traits;
  }

  /** In the order caught. */
  get names(): PrizeName[] {
    return [...this.#stepsLeft.keys()];
  }

  /** 0 for a prize that is not in force. */
  secondsLeft(prize: PrizeName): number {
    return (this.#stepsLeft.get(prize) ?? 0) / STEPS_PER_SECOND;
  }

  /** Starts or renews a prize, and ends its antagonist. */
  start(prize: PrizeName): void {
    for (const other of this.names) if (areAntagonists(prize, other)) this.#end(other);
    this.#stepsLeft.set(prize, PRIZE_SECONDS * STEPS_PER_SECOND);
    this.#combine();
  }

  step(): void {
    for (const [prize, steps] of this.#stepsLeft) {
      if (steps > 1) this.#stepsLeft.set(prize, steps - 1);
      else this.#end(prize);
    }
  }

  clear(): void {
    for (const prize of this.names) this.#end(prize);
  }

  #end(prize: PrizeName): void {
    this.#stepsLeft.delete(prize);
    this.#combine();
    this.emit({ type: 'prizeEnded', prize });
  }

  /** Traits are always worked out afresh, so a prize that ends has nothing to undo. */
  #combine(): void {
    this.#traits = this.names.reduce((all, prize) => ({ ...all, ...PRIZES[prize].traits }), PLAIN);
  }
}
