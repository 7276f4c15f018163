import { Widget } from 'slotkit';
import type { Point } from '../engine/flight.js';
import { units } from './sprite.js';

/** One short effect on the field. */
export interface Flash extends Point {
  readonly look: 'shards' | 'blast' | 'points';
  readonly size: number;
  readonly color?: string;
  readonly text?: string;
}

const MOTIONS: Record<Flash['look'], PropertyIndexedKeyframes> = {
  shards: { opacity: [1, 0.9, 0], transform: ['scale(.35)', 'translateY(14%) rotate(25deg)'] },
  blast: { opacity: [1, 0.8, 0], transform: ['scale(.2)', 'scale(1.1)'] },
  points: { opacity: [1, 1, 1, 0], transform: ['none', 'translateY(-70%)'] },
};
const DURATIONS: Record<Flash['look'], number> = { shards: 480, blast: 420, points: 1000 };
/** More than this many at once would hide the ball. */
const POOL_SIZE = 12;

class Spark extends Widget {
  static override className = 'Spark';

  #animation: Animation | undefined;

  play({ look, x, y, size, color = '', text = '' }: Flash): void {
    this.dataset.look = look;
    this.textContent = text;
    const [left, top, width] = [x - size / 2, y - size / 2, size].map(units);
    Object.assign(this.style, { left, top, width, height: width, color });
    this.#animation?.cancel();
    this.#animation = this.animate(MOTIONS[look], {
      duration: DURATIONS[look],
      easing: 'ease-out',
    });
  }
}

/** Shards, blasts and points. It reuses a few widgets in turn, the oldest first. */
export class SparkLayer extends Widget {
  static override className = 'SparkLayer';

  readonly #sparks = Array.from({ length: POOL_SIZE }, () => new Spark(this));
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #played = 0;

  flash(flash: Flash): void {
    if (!this.#calm.matches) this.#sparks[this.#played++ % POOL_SIZE].play(flash);
  }
}
