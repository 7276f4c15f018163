import { Widget, type Translator } from 'slotkit';
import type { GameEvent } from '../engine/events.js';
import { FIELD_WIDTH } from '../engine/field.js';
import type { Point } from '../engine/flight.js';
import type { Game } from '../engine/game.js';
import { PRIZE_SECONDS, PRIZES, type PrizeName } from '../engine/prizes.js';
import { dressAsPrize } from './look.js';
import { prizeName, strings } from './strings.js';

/** How long a prize that acts at once stays on show, in game time. */
const GLIMPSE_SECONDS = 2;
const FLIGHT_MS = 450;
/** An empty tray takes its room too, so that a prize moves nothing else. */
const HEIGHT = 40;

class PrizeIcon extends Widget {
  static override className = 'PrizeIcon';

  /** When a prize that is not timed leaves the tray, in game time. */
  leavesAt = Infinity;
  readonly #prize: PrizeName;
  #seconds = 0;
  #caughtAt: Point | undefined;

  constructor(prize: PrizeName, translator: Translator, parent: Widget) {
    super(parent);
    this.#prize = prize;
    const tr = translator.use(strings);
    const describe = (): string => {
      const name = prizeName(prize, translator);
      return this.#seconds > 0 ? tr('secondsLeft', { name, n: this.#seconds }) : name;
    };
    this.setAccessibleRole('img');
    this.setAccessibleName(describe);
    this.setToolTip(describe);
  }

  setSecondsLeft(seconds: number): void {
    if (Math.ceil(seconds) === this.#seconds) return;
    this.#seconds = Math.ceil(seconds);
    this.update();
  }

  /** Flies in from a point of the viewport. */
  arriveFrom(point: Point): void {
    this.#caughtAt = point;
    this.update();
  }

  protected override paintEvent(): void {
    dressAsPrize(this, this.#prize);
    this.style.setProperty('--left', `${(100 * this.#seconds) / PRIZE_SECONDS}%`);
    this.textContent = this.#seconds > 0 ? String(this.#seconds) : '';
    if (this.#caughtAt && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      const { x, y } = this.getBoundingClientRect();
      const start = `${this.#caughtAt.x - x}px ${this.#caughtAt.y - y}px`;
      this.animate({ translate: [start, '0 0'] }, { duration: FLIGHT_MS, easing: 'ease-in-out' });
    }
    this.#caughtAt = undefined;
  }
}

/** The prizes that have been caught. A timed one counts down, and Life stays until a life is lost. */
export class PrizeTray extends Widget {
  static override className = 'PrizeTray';

  readonly #icons = new Map<PrizeName, PrizeIcon>();
  readonly #translator: Translator;
  readonly #field: Widget;
  #now = 0;

  constructor(translator: Translator, field: Widget) {
    super();
    this.#translator = translator;
    this.#field = field;
    this.setMinimumHeight(HEIGHT);
    this.setAccessibleRole('group');
    this.setAccessibleName(() => translator.use(strings)('prizes'));
  }

  showHappening(event: GameEvent): void {
    if (event.type === 'prizeCaught') this.#receive(event.prize, event.capsule);
    if (event.type === 'prizeEnded') this.#drop(event.prize);
    if (event.type === 'lifeLost') this.clear();
  }

  showFrame({ activePrizes, seconds }: Game): void {
    this.#now = seconds;
    for (const prize of activePrizes.names) {
      this.#iconOf(prize).setSecondsLeft(activePrizes.secondsLeft(prize));
    }
    for (const [prize, icon] of this.#icons) if (icon.leavesAt < seconds) this.#drop(prize);
  }

  clear(): void {
    for (const prize of this.#icons.keys()) this.#drop(prize);
  }

  #receive(prize: PrizeName, { x, y }: Point): void {
    const icon = this.#iconOf(prize);
    const { left, top, width } = this.#field.getBoundingClientRect();
    const scale = width / FIELD_WIDTH;
    icon.arriveFrom({ x: left + x * scale, y: top + y * scale });
    if (!PRIZES[prize].traits && prize !== 'life') icon.leavesAt = this.#now + GLIMPSE_SECONDS;
  }

  #iconOf(prize: PrizeName): PrizeIcon {
    const icon = this.#icons.get(prize) ?? new PrizeIcon(prize, this.#translator, this);
    this.#icons.set(prize, icon);
    return icon;
  }

  #drop(prize: PrizeName): void {
    this.#icons.get(prize)?.destroy();
    this.#icons.delete(prize);
  }
}
