import { STEP_SECONDS, STEPS_PER_SECOND } from './field.js';
import { sweepFrom, type Point } from './flight.js';
import type { Weapon } from './prizes.js';
import type { World } from './world.js';

interface WeaponDefinition {
  readonly speed: number;
  readonly reloadSeconds: number;
  /** Half a shot's width. */
  readonly radius: number;
  /** Where shots start, from -1 at the paddle's left end to 1. */
  readonly muzzles: readonly number[];
  /** Without one, a shot counts as one hit. */
  readonly blastRadius?: number;
}

export const WEAPONS: Readonly<Record<Weapon, WeaponDefinition>> = {
  laser: { speed: 1000, reloadSeconds: 0.45, radius: 2, muzzles: [-0.8, 0.8] },
  rocket: { speed: 620, reloadSeconds: 1, radius: 5, muzzles: [0], blastRadius: 72 },
};

/** A laser bolt or a rocket, flying straight up. `x` and `y` are its tip. */
export interface Shot extends Point {
  readonly weapon: Weapon;
}

/** The shots in the air, and the wait before the next. */
export class Shots {
  readonly all: Shot[] = [];
  #reloadSteps = 0;

  constructor(private readonly world: World) {}

  /** Does nothing while the last weapon fired is reloading. */
  fire(weapon: Weapon): void {
    if (this.#reloadSteps > 0) return;
    const { paddle, emit } = this.world;
    this.#reloadSteps = WEAPONS[weapon].reloadSeconds * STEPS_PER_SECOND;
    for (const muzzle of WEAPONS[weapon].muzzles) {
      const x = paddle.x + (muzzle * paddle.width) / 2;
      const shot = { weapon, x, y: paddle.top };
      this.all.push(shot);
      emit({ type: 'shotFired', shot });
    }
  }

  step(): void {
    if (this.#reloadSteps > 0) this.#reloadSteps--;
    for (const shot of [...this.all]) this.#fly(shot);
  }

  clear(): void {
    this.all.length = 0;
  }

  #fly(shot: Shot): void {
    const { scene } = this.world;
    const { speed, radius, blastRadius } = WEAPONS[shot.weapon];
    const sweep = sweepFrom(shot, 90, speed * STEP_SECONDS, radius);
    const contact = scene.meet(sweep);
    shot.y -= contact?.distance ?? sweep.length;
    if (contact || shot.y < 0) this.all.splice(this.all.indexOf(shot), 1);
    if (!contact) return;
    if (blastRadius) scene.blast(shot, blastRadius);
    else scene.hit(contact.block);
  }
}
