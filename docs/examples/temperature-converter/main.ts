import { connect, FormLayout, LineEdit, Widget } from 'slotkit';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** Rewrites `to` whenever the user types a number into `from`. */
function link(
  from: LineEdit,
  to: LineEdit,
  convert: (degrees: number) => number,
): void {
  // `setText()` emits no `textEdited`, so the two links cannot loop.
  connect(from, 'textEdited', to, (text) => {
    const isNumber = NUMBER.test(text.trim());
    from.setInvalid(!isNumber && text !== '');
    if (!isNumber) return;
    to.setText(String(Math.round(convert(Number(text)) * 100) / 100));
    to.setInvalid(false);
  });
}

const celsius = new LineEdit();
const fahrenheit = new LineEdit();
link(celsius, fahrenheit, (degrees) => (degrees * 9) / 5 + 32);
link(fahrenheit, celsius, (degrees) => ((degrees - 32) * 5) / 9);

const converter = new Widget();
const form = new FormLayout(converter);
form.setContentsMargins(16, 16, 16, 16);
form.addRow('&Celsius:', celsius);
form.addRow('&Fahrenheit:', fahrenheit);
converter.setWindowTitle('Temperature converter');
converter.show();
