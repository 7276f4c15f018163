import { BaseObject, connect, Signal, Timer } from 'slotkit';
import { autoplayInSlices, type AutoplayResult } from '../../../engine/bot/autoplay.js';
import type { Level } from '../../../engine/levels/level.js';
import { findUnreachableBlocks } from '../../../engine/levels/reachability.js';
import type { SceneLoader } from '../../../engine/levels/scene-loader.js';
import type { CheckReport } from '../model/check-report.js';

/** Game time, after which the bot gives up. */
const BOT_SECONDS = 30 * 60;
/** The bot plays for about half a frame, and then lets the page paint and take input. */
const SLICE_MS = 8;

/** Finds the blocks that cannot be reached, and lets the bot try the level in the background. */
export class LevelChecker extends BaseObject {
  static override className = 'LevelChecker';

  /** Emitted as the bot plays, and last with its result. `null` means that there is no check. */
  readonly reportChanged = new Signal<CheckReport | null>(this);
  readonly #timer = new Timer(this);
  #slices: ReturnType<typeof autoplayInSlices> | undefined;
  #report: CheckReport | null = null;

  constructor(parent: BaseObject | null = null) {
    super(parent);
    // Started anew after each slice, so that a kind of block that throws ends the check.
    this.#timer.setSingleShot(true);
    connect(this.#timer, 'timeout', this, 'playSlice');
  }

  /** Throws a `LevelError` for a level that cannot be played. */
  start(level: Level, loader: SceneLoader): void {
    const unreachable = findUnreachableBlocks(level, loader);
    this.#slices = autoplayInSlices(level, { loader, maxSeconds: BOT_SECONDS });
    this.#report = { unreachable, bot: 'playing', seconds: 0, blocksLeft: 0 };
    this.playSlice();
  }

  /** Stops the bot and withdraws the report. */
  reset(): void {
    this.#timer.stop();
    this.#slices = undefined;
    if (this.#report) this.#publish(null);
  }

  playSlice(): void {
    if (!this.#slices || !this.#report) return;
    const deadline = performance.now() + SLICE_MS;
    let report = this.#report;
    do {
      const { done, value } = this.#slices.next();
      report = done
        ? { ...report, bot: outcomeOf(value), seconds: value.seconds }
        : { ...report, seconds: value.seconds, blocksLeft: value.scene.blocksLeft };
    } while (report.bot === 'playing' && performance.now() < deadline);
    if (report.bot === 'playing') this.#timer.start();
    this.#publish(report);
  }

  #publish(report: CheckReport | null): void {
    this.#report = report;
    this.reportChanged.emit(report);
  }
}

function outcomeOf({ cleared, seconds }: AutoplayResult): CheckReport['bot'] {
  if (cleared) return 'cleared';
  return seconds < BOT_SECONDS ? 'lost' : 'gaveUp';
}
