import {
  ComboBox,
  connect,
  FormLayout,
  LineEdit,
  MessageBox,
  PushButton,
  Widget,
} from 'slotkit';
import { formatDate, parseDate } from './dates.js';

class FlightBooker extends Widget {
  readonly #kind = new ComboBox();
  readonly #out = new LineEdit(formatDate(new Date()));
  readonly #back = new LineEdit(this.#out.text);
  readonly #book = new PushButton('Book');

  constructor() {
    super();
    this.#kind.addItems(['one-way flight', 'return flight']);
    this.#out.setPlaceholderText('dd.mm.yyyy');
    this.#back.setPlaceholderText('dd.mm.yyyy');

    const form = new FormLayout(this);
    form.setContentsMargins(16, 16, 16, 16);
    form.addRow('&Ticket:', this.#kind);
    form.addRow('&Out:', this.#out);
    form.addRow('&Back:', this.#back);
    form.addRow(this.#book);

    connect(this.#kind, 'currentIndexChanged', this, 'validate');
    connect(this.#out, 'textChanged', this, 'validate');
    connect(this.#back, 'textChanged', this, 'validate');
    connect(this.#book, 'clicked', this, 'confirm');
    this.validate();
  }

  get #isReturn(): boolean {
    return this.#kind.currentIndex === 1;
  }

  /** All the rules of the form, in one place. */
  validate(): void {
    const out = parseDate(this.#out.text);
    const back = this.#isReturn ? parseDate(this.#back.text) : out;
    this.#back.setEnabled(this.#isReturn);
    this.#out.setInvalid(!out);
    this.#back.setInvalid(this.#isReturn && !back);
    this.#book.setEnabled(out !== null && back !== null && out <= back);
  }

  async confirm(): Promise<void> {
    const back = this.#isReturn ? `, back on ${this.#back.text}` : '';
    const text = `Your ${this.#kind.currentText} leaves on ${this.#out.text}${back}.`;
    await MessageBox.information(this, 'Booked', text);
  }
}

const booker = new FlightBooker();
booker.setWindowTitle('Flight booker');
booker.show();
