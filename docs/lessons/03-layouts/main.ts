import { GridLayout, HBoxLayout, VBoxLayout } from 'slotkit';
import { Label, LineEdit, PushButton, Widget } from 'slotkit';

const fields = new GridLayout();
fields.setColumnStretch(1, 1);

export function addField(row: number, caption: string): void {
  const label = new Label(caption);
  const edit = new LineEdit();
  label.setBuddy(edit);
  fields.addWidget(label, row, 0);
  fields.addWidget(edit, row, 1);
}
addField(0, '&To');
addField(1, '&Street');

const buttons = new HBoxLayout();
buttons.addWidget(new PushButton('Help'));
buttons.addStretch(1);
buttons.addWidget(new PushButton('Send'));

const note = new Label('This way up');
note.setSizePolicy('Preferred', 'Expanding');
note.setMinimumHeight(60);

const parcel = new Widget();
export const layout = new VBoxLayout(parcel);
layout.setContentsMargins(16, 16, 16, 16);
layout.setSpacing(12);
layout.addLayout(fields);
layout.addWidget(note);
layout.addLayout(buttons);

parcel.show();
