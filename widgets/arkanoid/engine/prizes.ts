import type { Random } from '../../common/engine/random.js';

export const PRIZE_SECONDS = 15;

export type Weapon = 'laser' | 'rocket';

/** What timed prizes can change. */
export interface Traits {
  readonly paddleScale: number;
  readonly speedScale: number;
  /** The paddle holds a ball until it is launched again. */
  readonly sticky: boolean;
  readonly weapon: Weapon | null;
}

/** What a prize can do at the moment it is caught. */
export interface Rewards {
  addPoints(points: number): void;
  addLife(): void;
  splitBalls(): void;
}

export interface PrizeDefinition {
  /** Its share of the random drops, against the other weights. */
  readonly weight: number;
  /** Makes the prize a timed one: these hold for `PRIZE_SECONDS`. */
  readonly traits?: Partial<Traits>;
  /** Happens once, and stays. */
  readonly reward?: (rewards: Rewards) => void;
  /** Better dodged than caught. */
  readonly harmful?: boolean;
  /** May be dropped to help when no block has broken for a while. */
  readonly relief?: boolean;
}

/** Prizes that set the same trait are antagonists: catching one removes the other. */
const definitions = {
  expand: { weight: 14, traits: { paddleScale: 2 } },
  shrink: { weight: 8, traits: { paddleScale: 0.65 }, harmful: true },
  slow: { weight: 9, traits: { speedScale: 0.7 } },
  fast: { weight: 8, traits: { speedScale: 1.35 }, harmful: true },
  catch: { weight: 9, traits: { sticky: true } },
  laser: { weight: 5, traits: { weapon: 'laser' }, relief: true },
  rocket: { weight: 3, traits: { weapon: 'rocket' }, relief: true },
  multiball: { weight: 14, reward: (rewards) => rewards.splitBalls(), relief: true },
  life: { weight: 6, reward: (rewards) => rewards.addLife() },
  score50: { weight: 8, reward: (rewards) => rewards.addPoints(50) },
  score100: { weight: 7, reward: (rewards) => rewards.addPoints(100) },
  score250: { weight: 6, reward: (rewards) => rewards.addPoints(250) },
  score500: { weight: 6, reward: (rewards) => rewards.addPoints(500) },
} satisfies Record<string, PrizeDefinition>;

export type PrizeName = keyof typeof definitions;

/** Every prize. One more definition above, and its picture in the view, adds a prize. */
export const PRIZES: Readonly<Record<PrizeName, PrizeDefinition>> = definitions;
export const PRIZE_NAMES = Object.keys(PRIZES) as readonly PrizeName[];

/** Picks one of `names` by weight. */
export function drawPrize(random: Random, names = PRIZE_NAMES): PrizeName {
  let ticket = random.fraction() * names.reduce((sum, name) => sum + PRIZES[name].weight, 0);
  return names.find((name) => (ticket -= PRIZES[name].weight) < 0) ?? names[0];
}
