import { seededRandom, type Random } from '../../../common/engine/random.js';
import type { Ball } from '../balls.js';
import { FIELD_WIDTH } from '../field.js';
import type { Game, Input } from '../game.js';
import { paddleRebound } from '../paddle.js';
import { PRIZES } from '../prizes.js';
import { WEAPONS } from '../shots.js';
import { costOfShot, findExposedTarget, foreseeLanding, LANDING_Y } from './foresight.js';
import type { Landing } from './foresight.js';

/** The time it takes to bring the paddle across the field, with some to spare. */
const RETURN_SECONDS = 0.2;
const SHOTS_CONSIDERED = 24;
/** A shot that hits within this distance is taken without looking further. */
const GOOD_SHOT = 700;
/** Keeps the ball off the very end of the paddle. */
const WIDEST_OFFSET = 0.9;

/** A player that sees only what is on the screen, and acts only through `Input`. */
export class Bot {
  readonly #random: Random;
  /** Where on the paddle to take a ball. It holds until that ball changes its heading. */
  #plan: { ball: Ball; heading: number; offset: number } | null = null;

  constructor(seed: string | number = 0) {
    this.#random = seededRandom(`bot/${seed}`);
  }

  /** The input for the game's next step. */
  decide(game: Game): Input {
    const targetX = this.#meetBall(game) ?? meetCapsule(game) ?? aimWeapon(game);
    return { targetX, launch: true, fire: true };
  }

  #meetBall(game: Game): number | null {
    const { paddle, ballSpeed } = game;
    const range = ballSpeed * RETURN_SECONDS;
    let next: { ball: Ball; landing: Landing } | undefined;
    for (const ball of game.balls) {
      if (ball.heading <= 180 || ball.y < LANDING_Y - range || ball.y > paddle.bottom) continue;
      const landing = foreseeLanding(ball);
      if (!next || landing.distance < next.landing.distance) next = { ball, landing };
    }
    if (!next) return null;
    const { ball, landing } = next;
    if (this.#plan?.ball !== ball || this.#plan.heading !== ball.heading) {
      this.#plan = { ball, heading: ball.heading, offset: this.#chooseOffset(game, landing) };
    }
    return landing.x - this.#plan.offset * paddle.reach;
  }

  /** Tries places on the paddle at random, so that a shot that fails is not repeated for ever. */
  #chooseOffset({ paddle, scene }: Game, { x, heading }: Landing): number {
    const least = Math.max((x - FIELD_WIDTH + paddle.width / 2) / paddle.reach, -WIDEST_OFFSET);
    const most = Math.min((x - paddle.width / 2) / paddle.reach, WIDEST_OFFSET);
    let best = { offset: 0, cost: Infinity };
    for (let tried = 0; tried < SHOTS_CONSIDERED && best.cost > GOOD_SHOT; tried++) {
      const offset = least + (most - least) * this.#random.fraction();
      const cost = costOfShot(scene, { x, y: LANDING_Y }, paddleRebound(heading, offset));
      if (cost <= best.cost) best = { offset, cost };
    }
    return best.offset;
  }
}

function meetCapsule({ capsules, paddle }: Game): number | null {
  const near = capsules.find(({ y, prize }) => y > paddle.top - 50 && !PRIZES[prize].harmful);
  return near?.x ?? null;
}

function aimWeapon({ activePrizes, scene, paddle }: Game): number | null {
  const { weapon } = activePrizes.traits;
  const x = weapon && findExposedTarget(scene);
  if (!weapon || x === null) return null;
  // The muzzle on the side of the nearer wall can get closest to it.
  const muzzle = WEAPONS[weapon].muzzles.at(x < FIELD_WIDTH / 2 ? 0 : -1) ?? 0;
  return x - (muzzle * paddle.width) / 2;
}
