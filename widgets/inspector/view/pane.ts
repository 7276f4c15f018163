import { connect, PushButton, VBoxLayout, Widget } from 'slotkit';

/** A titled part of the inspector. Its title is a button that folds it away. */
export class Pane extends Widget {
  static override className = 'InspectorPane';

  readonly #title: PushButton;
  readonly #body: Widget;

  constructor(title: () => string, body: Widget, parent: Widget) {
    super(parent);
    this.#title = new PushButton(title);
    this.#body = body;
    this.setAccessibleRole('group');
    this.setAccessibleName(title);

    const column = new VBoxLayout(this);
    column.setSpacing(0);
    column.addWidget(this.#title);
    column.addWidget(body, 1);
    connect(this.#title, 'clicked', this, 'toggle');
  }

  /** A held pane does not shrink when it has less to show. */
  setHeld(isHeld: boolean): void {
    this.setMinimumHeight(isHeld ? this.getBoundingClientRect().height : 0);
  }

  toggle(): void {
    this.setHeld(false);
    this.#body.setVisible(this.#body.hasAttribute('hidden'));
    this.update();
  }

  protected override paintEvent(): void {
    this.#title.native.ariaExpanded = String(!this.#body.hasAttribute('hidden'));
  }
}
