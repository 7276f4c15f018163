import { VBoxLayout, Widget, type Translator } from 'slotkit';
import type { ArkanoidStatus, LevelCard } from '../state.js';
import { textLabel } from './controls.js';
import styles from './overlays.css?inline';
import { levelName, strings } from './strings.js';

type Lines = Partial<Record<(typeof LINES)[number], string>>;

const LINES = ['kicker', 'heading', 'credit', 'hint'] as const;

/** The words over the field while the ball is at rest. Clicks go through it. */
export class Banner extends Widget {
  static override className = 'Banner';
  static override styles = styles;

  readonly #translator: Translator;
  readonly #layout = new VBoxLayout(this);
  #status: ArkanoidStatus = 'loading';
  #card: LevelCard | undefined;
  #isCleared = false;
  #hasLaunched = false;

  constructor(translator: Translator, parent: Widget) {
    super(parent);
    this.#translator = translator;
    this.setAccessibleRole('status');
    const layout = this.#layout;
    layout.setSpacing(0);
    layout.addStretch(1);
    for (const line of LINES) layout.addWidget(textLabel(line, () => this.#lines()[line] ?? ''));
  }

  /** Puts a button under the words, until the level's first launch. */
  addButton(button: Widget): void {
    this.#layout.addWidget(button, 0, { horizontal: 'center' });
  }

  setStatus(status: ArkanoidStatus): void {
    this.#status = status;
    this.#hasLaunched ||= status === 'playing';
    this.#isCleared &&= status === 'loading';
    this.retranslate();
  }

  showLevel(card: LevelCard): void {
    this.#card = card;
    this.#hasLaunched = false;
    this.retranslate();
  }

  showCleared(): void {
    this.#isCleared = true;
    this.retranslate();
  }

  protected override paintEvent(): void {
    this.toggleAttribute('data-fresh', this.#status === 'ready' && !this.#hasLaunched);
  }

  #lines(): Lines {
    const tr = this.#translator.use(strings);
    if (this.#status === 'loading') return { heading: tr(this.#isCleared ? 'cleared' : 'loading') };
    if (this.#status === 'paused') return { heading: tr('paused'), hint: tr('resumeHint') };
    if (this.#status !== 'ready' || !this.#card) return {};
    const { level, number, count } = this.#card;
    return {
      kicker: tr('levelOf', { number, count }),
      heading: levelName(level, this.#translator),
      credit: level.author && tr('author', { author: level.author }),
      hint: tr('launchHint'),
    };
  }
}
