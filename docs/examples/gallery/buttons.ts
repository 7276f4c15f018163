import {
  ButtonGroup,
  CheckBox,
  connect,
  GroupBox,
  HBoxLayout,
  Menu,
  PushButton,
  RadioButton,
  ToolButton,
  VBoxLayout,
  Widget,
} from 'slotkit';
import type { Report } from './report.js';

function pushButtons(report: Report): HBoxLayout {
  const [plain, toggle, flat] = ['Push', 'Toggle', 'Flat'].map(
    (text) => new PushButton(text),
  );
  toggle.setCheckable(true);
  toggle.setChecked(true);
  flat.setFlat(true);
  connect(plain, 'clicked', plain, () => report('Pushed'));
  connect(flat, 'clicked', flat, () => report('Flat pushed'));
  connect(toggle, 'toggled', toggle, (isOn) =>
    report(`Toggle: ${isOn ? 'on' : 'off'}`),
  );

  const tool = new ToolButton();
  const menu = new Menu(tool);
  for (const text of ['Hammer', 'Saw']) menu.addAction(text);
  tool.setText('Tool');
  tool.setMenu(menu);
  connect(menu, 'triggered', tool, (action) => report(action.text));

  const row = new HBoxLayout();
  for (const button of [plain, toggle, flat, tool]) row.addWidget(button);
  row.addStretch();
  return row;
}

function checkBoxes(report: Report): GroupBox {
  const box = new GroupBox('Extras');
  box.setCheckable(true);
  const layout = new VBoxLayout(box);
  for (const text of ['Milk', 'Sugar', 'Lemon']) {
    const check = new CheckBox(text);
    check.setChecked(text === 'Milk');
    layout.addWidget(check);
    connect(check, 'toggled', box, (isOn) =>
      report(`${text}: ${isOn ? 'yes' : 'no'}`),
    );
  }
  const biscuit = new CheckBox('Biscuit');
  biscuit.setCheckState('PartiallyChecked');
  layout.addWidget(biscuit);
  connect(biscuit, 'stateChanged', box, (state) =>
    report(`Biscuit: ${state}`),
  );
  return box;
}

function radioButtons(report: Report): GroupBox {
  const box = new GroupBox('Size');
  const group = new ButtonGroup(box);
  const layout = new VBoxLayout(box);
  ['Small', 'Medium', 'Large'].forEach((text, id) => {
    const radio = new RadioButton(text);
    group.addButton(radio, id);
    radio.setChecked(id === 1);
    layout.addWidget(radio);
  });
  connect(group, 'idClicked', box, (id) => report(`Size ${id}`));
  return box;
}

export function buttonsPage(report: Report): Widget {
  const boxes = new HBoxLayout();
  boxes.addWidget(checkBoxes(report), 1);
  boxes.addWidget(radioButtons(report), 1);

  const page = new Widget();
  const layout = new VBoxLayout(page);
  layout.addLayout(pushButtons(report));
  layout.addLayout(boxes);
  layout.addStretch();
  return page;
}
