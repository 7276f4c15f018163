import { Label, VBoxLayout, Widget, type Translator, type UiText } from 'slotkit';
import type { LevelProblem } from '../../engine/levels/level-error.js';
import type { Problem } from '../../state.js';
import { describeProblem } from '../../view/problems.js';
import { textLabel } from '../../view/text-label.js';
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

/** Like Qt's `QStatusBar`: it shows the latest message, or else how to paint. */
export class EditorStatusBar extends Widget {
  static override className = 'EditorStatusBar';

  readonly #message = new Label();
  /** Not a live region, since it changes many times a second. */
  readonly #progress = new Label();
  readonly #hint: Label;
  readonly #translator: Translator;
  readonly #tr: EditorTr;

  constructor(translator: Translator) {
    super();
    const tr = (this.#tr = translator.use(editorStrings));
    this.#translator = translator;
    const isTouch = matchMedia('(pointer: coarse)').matches;
    this.#hint = textLabel('hint', () => tr(isTouch ? 'touchHint' : 'keysHint'));
    this.#message.setAccessibleRole('status');
    const layout = new VBoxLayout(this);
    layout.setSpacing(0);
    layout.setContentsMargins(10, 5, 10, 5);
    for (const label of [this.#message, this.#progress, this.#hint]) layout.addWidget(label);
  }

  clear(): void {
    this.#say('', 'plain');
  }

  /** A bar that shrank in the middle of a stroke would move the grid under the pointer. */
  holdHeight(): void {
    this.setMinimumHeight(this.offsetHeight);
  }

  releaseHeight(): void {
    this.setMinimumHeight(0);
  }

  showOpened(count: number): void {
    this.#say(() => (count > 1 ? this.#tr('openedSet', { count }) : this.#tr('opened')), 'good');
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
    if (bot === 'playing') this.#say(reach, tone, play);
    else this.#say(() => `${reach()}\n${play()}`, tone);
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

  #say(message: UiText, tone: 'plain' | 'good' | 'bad', progress: UiText = ''): void {
    this.#message.setText(message);
    this.#progress.setText(progress);
    this.#hint.setVisible(message === '');
    this.dataset.tone = tone;
  }
}
