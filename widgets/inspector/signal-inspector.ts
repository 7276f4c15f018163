import { connect, type Widget } from 'slotkit';
import { DropInWidget } from '../common/drop-in-widget.js';
import { InspectorController } from './inspector-controller.js';
import { toMermaid } from './model/mermaid.js';
import { findTarget, inspectors, type Problem } from './model/target.js';
import { scanWiring } from './model/wiring-graph.js';
import { MermaidDialog } from './view/mermaid-dialog.js';
import { Panel } from './view/panel.js';
import { catalogue } from './view/strings.js';

/**
 * Shows the objects, connections and deliveries of a widget while it runs. It watches only while
 * it is in the page and not hidden; otherwise every wire that it cut is whole again.
 *
 * @tag signal-inspector
 * @attr {string} for - The id of the widget to watch. The widget may come later.
 * @attr {'auto' | 'light' | 'dark'} theme - `auto`, the default, follows the system.
 * @attr {'en' | 'ru'} lang - By default, the page's language.
 * @csspart emission - One delivery in the log. Its text names the signal and the slot.
 */
export class SignalInspector extends DropInWidget {
  static override className = 'SignalInspector';
  // A grid, so that the panel fills a height or a max-height that the page sets, and scrolls in it.
  static override styles =
    ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }';
  static override observedAttributes: readonly string[] = ['hidden', 'lang', 'for'];

  readonly #tr = this.translator.use(catalogue);
  readonly #controller = new InspectorController(() => this.#findTarget(), this);
  readonly #panel = new Panel(this.#tr, () => this.htmlFor, this);
  readonly #dialog = new MermaidDialog(this.#tr, this.#panel);

  constructor(parent: Widget | null = null) {
    super(catalogue, parent);
    inspectors.add(this);
    this.#wire();
  }

  /** The `for` attribute, under the name that `<label>` gives it. */
  get htmlFor(): string {
    return this.getAttribute('for') ?? '';
  }

  set htmlFor(id: string | null | undefined) {
    if (id) this.setAttribute('for', id);
    else this.removeAttribute('for');
  }

  /** The target's wiring as it is now, as a Mermaid flowchart. Without a target it is empty. */
  toMermaid(): string {
    const target = this.#findTarget();
    return toMermaid(typeof target === 'string' ? [] : scanWiring(target));
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    super.attributeChangedCallback(name, before, after);
    if (name === 'for') this.#controller.scan();
  }

  protected override showEvent(): void {
    super.showEvent();
    this.#controller.start();
  }

  protected override hideEvent(): void {
    super.hideEvent();
    this.#controller.stop();
  }

  #findTarget(): Widget | Problem {
    return findTarget(this, this.htmlFor.trim());
  }

  #wire(): void {
    const [controller, panel] = [this.#controller, this.#panel];
    const { tree, outline, diagram, switches, log } = panel;

    connect(controller, 'targetScanned', panel, 'setTarget');
    connect(controller, 'targetScanned', tree, 'setTarget');
    connect(controller, 'wiringChanged', diagram, 'setWiring');
    connect(controller, 'wiringChanged', switches, 'setWiring');
    connect(controller, 'litChanged', diagram, 'setLit');
    connect(controller, 'edgeReached', diagram, 'scrollToEdge');
    connect(controller, 'logChanged', log, 'setLog');

    connect(tree, 'objectSelected', panel, 'holdPanes');
    connect(tree, 'objectSelected', controller, 'selectObject');
    connect(tree, 'objectSelected', outline, 'setObject');
    connect(switches, 'showAllRequested', tree, 'clearSelection');
    connect(switches, 'cutRequested', controller, 'setCut');
    connect(switches, 'restoreAllRequested', controller, 'restoreAll');
    connect(diagram, 'cutRequested', controller, 'setCut');
    connect(log.filter, 'textChanged', controller, 'setFilter');
    connect(log.pause, 'toggled', controller, 'setPaused');
    connect(log.back, 'clicked', controller, 'stepBack');
    connect(log.step, 'clicked', controller, 'step');
    connect(log.clear, 'clicked', controller, 'clearLog');
    connect(log.list, 'deliverySelected', controller, 'selectDelivery');
    connect(panel.exportButton, 'clicked', this, () => this.#dialog.showText(this.toMermaid()));
  }
}
