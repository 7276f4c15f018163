import { htmlNode } from 'slotkit';
import type { Ball as BallModel } from '../engine/balls.js';
import { CAPSULE_HEIGHT, CAPSULE_WIDTH, type Capsule } from '../engine/capsules.js';
import { BALL_RADIUS } from '../engine/field.js';
import type { Shot as ShotModel } from '../engine/shots.js';
import { dressAsPrize } from './look.js';
import { Sprite } from './sprite.js';

export class Ball extends Sprite<BallModel> {
  static override className = 'Ball';

  readonly #tail = htmlNode('i');

  protected override showEvent(): void {
    this.part.add('ball');
    this.setSize(2 * BALL_RADIUS, 2 * BALL_RADIUS);
    this.append(this.#tail);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { heading, heldAt } = this.model;
    this.#tail.style.transform = heldAt === null ? `rotate(${-heading}deg)` : 'scale(0)';
  }
}

/** A prize on its way down. */
export class Prize extends Sprite<Capsule> {
  static override className = 'Prize';

  protected override showEvent(): void {
    this.part.add('prize');
    dressAsPrize(this, this.model.prize);
    this.setSize(CAPSULE_WIDTH, CAPSULE_HEIGHT);
  }
}

export class Shot extends Sprite<ShotModel> {
  static override className = 'Shot';

  protected override showEvent(): void {
    this.dataset.weapon = this.model.weapon;
  }
}
