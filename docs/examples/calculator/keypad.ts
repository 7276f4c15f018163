import {
  connect,
  GridLayout,
  PushButton,
  Signal,
  Widget,
  type WidgetKeyEvent,
} from 'slotkit';

const ROWS = [
  ['C', '⌫', '±', '÷'],
  ['7', '8', '9', '×'],
  ['4', '5', '6', '−'],
  ['1', '2', '3', '+'],
  ['0', '.', '='],
];

/** The keyboard's keys that have another name than their buttons. */
const KEYBOARD: Partial<Record<string, string>> = {
  Escape: 'C',
  Backspace: '⌫',
  n: '±',
  '/': '÷',
  '*': '×',
  '-': '−',
  ',': '.',
  Enter: '=',
};

export class Keypad extends Widget {
  readonly keyPressed = new Signal<string>(this);

  constructor() {
    super();
    this.setFocusPolicy('StrongFocus');
    this.setAccessibleRole('group');
    this.setAccessibleName('Keypad');
    const grid = new GridLayout(this);
    ROWS.forEach((keys, row) => {
      keys.forEach((key, column) => {
        const span = key === '=' ? 2 : 1;
        grid.addWidget(this.#makeButton(key), row, column, 1, span);
      });
    });
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const key = KEYBOARD[event.key] ?? event.key;
    const isOurs =
      ROWS.flat().includes(key) && !event.modifiers.includes('Ctrl');
    if (isOurs) this.keyPressed.emit(key);
    else event.ignore();
  }

  #makeButton(key: string): PushButton {
    const button = new PushButton(key);
    button.setSizePolicy('Expanding', 'Expanding');
    button.setMinimumSize(58, 44);
    // With the focus, a button would take Enter for itself.
    button.setFocusPolicy('NoFocus');
    connect(button, 'clicked', this, () => this.keyPressed.emit(key));
    return button;
  }
}
