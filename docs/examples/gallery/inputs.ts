import {
  ComboBox,
  Completer,
  connect,
  DoubleSpinBox,
  FormLayout,
  IntValidator,
  LineEdit,
  PlainTextEdit,
  SpinBox,
  Widget,
} from 'slotkit';
import type { Report } from './report.js';

export function inputsPage(report: Report): Widget {
  const page = new Widget();

  const line = new LineEdit();
  line.setPlaceholderText('A tea, such as Assam');
  line.setCompleter(new Completer(['Assam', 'Ceylon', 'Chai'], line));
  connect(line, 'textEdited', page, (text) => report(`Line: ${text}`));

  const password = new LineEdit('swordfish');
  password.setEchoMode('Password');

  const year = new LineEdit('1995');
  year.setValidator(new IntValidator(1900, 2100, year));
  connect(year, 'textChanged', page, (text) => {
    year.setInvalid(!year.hasAcceptableInput);
    report(`Year: ${text}`);
  });

  const count = new SpinBox();
  count.setValue(3);
  connect(count, 'valueChanged', page, (n) => report(`Count: ${n}`));

  const weight = new DoubleSpinBox();
  weight.setSuffix(' kg');
  weight.setSingleStep(0.25);
  weight.setValue(1.5);
  connect(weight, 'valueChanged', page, (kg) => report(`Weight: ${kg}`));

  const fruit = new ComboBox();
  fruit.addItems(['Apple', 'Pear', 'Plum']);
  connect(fruit, 'currentTextChanged', page, report);

  const town = new ComboBox();
  town.setEditable(true);
  town.addItems(['Lima', 'Oslo']);
  connect(town, 'currentTextChanged', page, report);

  const notes = new PlainTextEdit('Many lines\nof text');
  connect(notes, 'textChanged', page, () =>
    report(`Lines: ${notes.blockCount}`),
  );

  const form = new FormLayout(page);
  form.addRow('&Line:', line);
  form.addRow('&Password:', password);
  form.addRow('&Year:', year);
  form.addRow('&Count:', count);
  form.addRow('&Weight:', weight);
  form.addRow('F&ruit:', fruit);
  form.addRow('&Town:', town);
  form.addRow('&Notes:', notes);
  return page;
}
