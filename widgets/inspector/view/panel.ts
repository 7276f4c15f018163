import { Label, Splitter, VBoxLayout, Widget, type BaseObject } from 'slotkit';
import type { InspectorActions } from '../actions.js';
import type { LogRow } from '../model/delivery-log.js';
import { labelOf } from '../model/names.js';
import type { RowModel } from '../model/row-model.js';
import type { Problem } from '../model/target.js';
import { LogView } from './log-view.js';
import { MermaidDialog } from './mermaid-dialog.js';
import { Outline } from './outline.js';
import styles from './panel.css?inline';
import type { InspectorTr } from './strings.js';
import { WiringView } from './wiring-view.js';

/** How the wiring and the log share a panel. In a low one the log gives way, since it scrolls by itself. */
const ARRANGEMENTS = {
  wide: { orientation: 'Horizontal', sizes: [47, 53] },
  tall: { orientation: 'Vertical', sizes: [47, 53] },
  small: { orientation: 'Vertical', sizes: [65, 35] },
} as const;

type Arrangement = keyof typeof ARRANGEMENTS;

function arrangementFor(width: number, height: number): Arrangement {
  const isLow = height < 450;
  if (width >= (isLow ? 600 : 760)) return 'wide';
  return isLow ? 'small' : 'tall';
}

/** All that the inspector shows: the wiring and the log, or the reason why it has nothing to watch. */
export class Panel extends Widget {
  static override className = 'InspectorPanel';
  static override styles = styles;

  readonly wiringView: WiringView;
  readonly logView: LogView;
  readonly outline = new Outline(this);
  readonly exportDialog: MermaidDialog;
  readonly #tr: InspectorTr;
  readonly #title = new Label();
  readonly #message = new Label();
  readonly #splitter = new Splitter('Vertical');
  #targetId = '';
  #arrangement: Arrangement | undefined;

  constructor(tr: InspectorTr, actions: InspectorActions, log: RowModel<LogRow>, parent: Widget) {
    super(parent);
    this.#tr = tr;
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('title'));
    this.#title.classList.add('title');
    this.#message.setAccessibleRole('status');
    this.exportDialog = new MermaidDialog(tr, this);
    this.#splitter.addWidget((this.wiringView = new WiringView(tr, actions)));
    this.#splitter.addWidget((this.logView = new LogView(tr, actions, log)));

    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addWidget(this.#title);
    column.addWidget(this.#message, 1);
    column.addWidget(this.#splitter, 1);
  }

  setTheme(theme: string): void {
    this.dataset.theme = theme;
  }

  setTargetId(id: string): void {
    this.#targetId = id;
  }

  setTarget(target: BaseObject | Problem): void {
    const [tr, id] = [this.#tr, this.#targetId];
    const isFound = typeof target !== 'string';
    const name = isFound ? ` · #${id} · ${labelOf(target)}` : '';
    this.#title.setText(() => tr('title') + name);
    this.#message.setText(isFound ? '' : () => tr(target, { id }));
    this.#message.setVisible(!isFound);
    this.#splitter.setVisible(isFound);
  }

  protected override paintEvent(): void {
    // The dialog's standard buttons speak the language of the nearest `lang`.
    this.lang = this.#tr('language');
    const arrangement = arrangementFor(this.width, this.height);
    // Until then, the handle stays where the user has dragged it.
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.#splitter.setOrientation(ARRANGEMENTS[arrangement].orientation);
    this.#splitter.setSizes(ARRANGEMENTS[arrangement].sizes);
  }
}
