import { Label, StatusBar, type Translator, type UiText } from 'slotkit';
import type { LevelProblem } from '../../../engine/levels/level-error.js';
import { MAX_GRID_SIDE } from '../../../engine/levels/level.js';
import { describeProblem, type Problem } from '../../../problems.js';
import { textLabel } from '../../../view/controls.js';
import type { EditorActions } from '../actions.js';
import type { CheckReport } from '../model/check-report.js';
import { blockName, editorStrings, type EditorTr } from './strings.js';

const MOST_NAMED = 6;
const BOT_MESSAGES = {
  playing: 'botPlaying',
  cleared: 'botCleared',
  lost: 'botLost',
  gaveUp: 'botGaveUp',
} as const;

function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** Puts the editor's news into words. With none, it tells how to paint. */
export class EditorStatusBar extends StatusBar {
  static override className = 'EditorStatusBar';

  /** Apart from the message, which a screen reader speaks, since it changes many times a second. */
  readonly #botClock = new Label();
  readonly #translator: Translator;
  readonly #tr: EditorTr;

  constructor(translator: Translator, { previousBlock, nextBlock }: EditorActions) {
    super();
    const tr = (this.#tr = translator.use(editorStrings));
    this.#translator = translator;
    const isTouch = matchMedia('(pointer: coarse)').matches;
    const keys = { previous: previousBlock.shortcut, next: nextBlock.shortcut };
    this.addWidget(textLabel('hint', () => (isTouch ? tr('touchHint') : tr('keysHint', keys))));
    this.addPermanentWidget(this.#botClock);
  }

  clear(): void {
    this.#say('', 'plain');
  }

  /** A bar that shrank in the middle of a stroke would move the grid under the pointer. */
  setHeightHeld(isHeld: boolean): void {
    this.setMinimumHeight(isHeld ? this.offsetHeight : 0);
  }

  showReplaced(count: number): void {
    this.#say(() => (count > 1 ? this.#tr('openedSet', { count }) : this.#tr('replaced')), 'good');
  }

  showOtherTab(): void {
    this.#say(() => this.#tr('otherTab'), 'good');
  }

  showSizeLimit(): void {
    this.#say(() => this.#tr('sizeLimit', { max: MAX_GRID_SIDE }), 'bad');
  }

  showSaved({ name }: { name: string }): void {
    this.#say(() => this.#tr('saved', { name }), 'good');
  }

  showProblem(problem: Problem): void {
    this.#say(() => describeProblem(problem, this.#translator.language), 'bad');
  }

  /** A draft's size is always allowed, so only its blocks can be at fault. */
  showRefusal(problem: LevelProblem): void {
    this.#say(() => {
      if (problem.code !== 'unknownBlock') return this.#tr('paintSomething');
      return this.#tr('paintOver', { name: problem.name, row: problem.line, col: problem.column });
    }, 'bad');
  }

  showReport(report: CheckReport | null): void {
    if (!report) {
      this.clear();
      return;
    }
    const { unreachable, bot, seconds, blocksLeft } = report;
    const reach = (): string => this.#describeReach(unreachable);
    const play = (): string =>
      this.#tr(BOT_MESSAGES[bot], { time: clockTime(seconds), n: blocksLeft });
    const tone = unreachable.length > 0 || bot === 'lost' || bot === 'gaveUp' ? 'bad' : 'good';
    this.#say(() => `${reach()}\n${play()}`, tone, bot === 'playing' ? clockTime(seconds) : '');
  }

  #describeReach(blocks: CheckReport['unreachable']): string {
    const tr = this.#tr;
    if (blocks.length === 0) return tr('allInReach');
    const named = blocks
      .slice(0, MOST_NAMED)
      .map(({ name, row, col }) =>
        tr('blockAt', { name: blockName(name, this.#translator), row: row + 1, col: col + 1 }),
      );
    const list = named.join(', ');
    const more = blocks.length - named.length;
    return tr('outOfReach', {
      n: blocks.length,
      list: more ? tr('andMore', { list, n: more }) : list,
    });
  }

  #say(message: UiText, tone: 'plain' | 'good' | 'bad', botTime = ''): void {
    this.showMessage(message);
    this.#botClock.setText(botTime);
    this.dataset.tone = tone;
  }
}
