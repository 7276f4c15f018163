import { DropInWidget, type Widget } from 'slotkit';
import { createActions } from './actions.js';
import { InspectorController } from './controllers/inspector-controller.js';
import { LogController } from './controllers/log-controller.js';
import { findTarget } from './find-target.js';
import { InputWatcher } from './input-watcher.js';
import { inspectors } from './model/target.js';
import { wordsFor } from './view/log-text.js';
import { Panel } from './view/panel.js';
import { catalogue } from './view/strings.js';
import { wire } from './wiring.js';

const ATTRIBUTES = {
  /** The id of the widget to watch. The widget may come later. */
  htmlFor: { type: 'text', name: 'for', default: '' },
  /** `auto`, the default, follows the system. */
  theme: { type: ['auto', 'light', 'dark'], default: 'auto' },
} as const;

/**
 * Shows the objects, connections and deliveries of a widget while it runs. It watches only while
 * it is in the page and not hidden; otherwise every wire that it cut is whole again.
 *
 * @tag signal-inspector
 * @attr {'en' | 'ru'} lang - By default, the page's language.
 * @csspart emission - One delivery in the log. Its text names the signal and the slot.
 */
export class SignalInspector extends DropInWidget.withAttributes(ATTRIBUTES) {
  static override className = 'SignalInspector';
  static override catalogue = catalogue;
  // A grid, so that the panel fills a height or a max-height that the page sets.
  static override styles =
    ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }';

  readonly #inputs = new InputWatcher(this);
  readonly #controller = new InspectorController(
    { target: () => findTarget(this, this.htmlFor.trim()), input: () => this.#inputs.current },
    this,
  );
  readonly #panel: Panel;

  constructor(parent: Widget | null = null) {
    super(parent);
    inspectors.add(this);
    const tr = this.translator.use(catalogue);
    const actions = createActions(tr, this);
    const log = new LogController(wordsFor(tr), this);
    this.#panel = new Panel(tr, actions, log.model, this);
    wire({ actions, controller: this.#controller, log, panel: this.#panel });
  }

  /** The target's wiring as it is now, as a Mermaid flowchart. Without a target it is empty. */
  toMermaid(): string {
    return this.#controller.toMermaid();
  }

  protected override attributesChanged(): void {
    this.#panel.setTheme(this.attributeValues.theme);
    this.#panel.setTargetId(this.attributeValues.htmlFor);
    this.#controller.scan();
  }

  protected override showEvent(): void {
    super.showEvent();
    this.#inputs.start();
    this.#controller.start();
  }

  protected override hideEvent(): void {
    super.hideEvent();
    this.#inputs.stop();
    this.#controller.stop();
  }
}
