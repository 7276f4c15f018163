import type { PrizeName } from './prizes.js';

/** One block in play. */
export interface Block {
  readonly row: number;
  readonly col: number;
  /** Its name in the level file. */
  readonly name: string;
  readonly kind: BlockKind;
  /** From `kind.hits` down to 0, when it is gone. */
  readonly hitsLeft: number;
  /** True until the first hit, for a kind that starts hidden. */
  readonly hidden: boolean;
}

/** What a block's behaviour may do. Calls on a block that is gone do nothing. */
export interface BlockActions {
  /** The blocks in the eight cells around this one. */
  neighbors(block: Block): Block[];
  /** Takes one hit off a block, as the ball does. */
  hit(block: Block): void;
  /** Knocks a block out at once, unless it is indestructible. */
  destroy(block: Block): void;
  /** Destroys a block's neighbours with a blast. Works after the block itself has gone. */
  explode(block: Block): void;
  /** Gives one hit back, up to `kind.hits`. */
  repair(block: Block): void;
  /** Lets a capsule fall from a block's place. Works after the block has gone. */
  dropPrize(block: Block, prize: PrizeName): void;
  /** Runs `action` after some game time, even if the block has gone. Replaces its last timer. */
  startTimer(block: Block, seconds: number, action: () => void): void;
}

/** What a block name stands for. */
export interface BlockKind {
  /** How many hits knock it out. `Infinity` makes it indestructible. */
  readonly hits: number;
  /** Any CSS colour. */
  readonly color: string;
  /** Not shown until it is hit. */
  readonly hidden?: boolean;
  /** Can be broken, but the level is cleared without it. */
  readonly optional?: boolean;
  /** Called after a hit that the block survives. */
  readonly onHit?: (block: Block, actions: BlockActions) => void;
  /** Called once, after the block has left the field. */
  readonly onDestroyed?: (block: Block, actions: BlockActions) => void;
}

/** Kinds by their lower-case names. */
export type BlockKinds = Readonly<Record<string, BlockKind>>;

export function isBreakable(kind: BlockKind): boolean {
  return kind.hits !== Infinity;
}

/** Whether a level lasts for as long as a block of this kind stands. */
export function mustBreak(kind: BlockKind): boolean {
  return isBreakable(kind) && !kind.optional;
}

/** Long enough to watch a chain travel. */
const FUSE_SECONDS = 0.08;
const REGROWTH_SECONDS = 6;

function lightFuse(block: Block, actions: BlockActions): void {
  actions.startTimer(block, FUSE_SECONDS, () => actions.explode(block));
}

function regrow(block: Block, actions: BlockActions): void {
  actions.startTimer(block, REGROWTH_SECONDS, () => actions.repair(block));
}

export const BUILT_IN_KINDS: BlockKinds = {
  green: { hits: 1, color: '#4fd68a' },
  gray: { hits: 1, color: '#9aa5b8' },
  red: { hits: 1, color: '#f2606b' },
  orange: { hits: 1, color: '#f79a4d' },
  yellow: { hits: 1, color: '#f5d75e' },
  cyan: { hits: 1, color: '#5cdbe8' },
  blue: { hits: 1, color: '#5b8ff5' },
  purple: { hits: 1, color: '#a57bf2' },
  pink: { hits: 1, color: '#f28bc9' },
  white: { hits: 1, color: '#e9f2fb' },
  double: { hits: 2, color: '#c98f62' },
  triple: { hits: 3, color: '#7d76c9' },
  steel: { hits: Infinity, color: '#566178' },
  rubble: { hits: 2, color: '#7a6c62', optional: true },
  explosive: { hits: 1, color: '#ff5a2b', onDestroyed: lightFuse },
  invisible: { hits: 2, color: '#b5dcf0', hidden: true },
  regenerating: { hits: 2, color: '#a9e04a', onHit: regrow },
};
