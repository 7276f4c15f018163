import { CheckBox, Label, LineEdit, VBoxLayout, Widget } from 'slotkit';

export const badge = new Widget();
badge.objectName = 'badge';

const heading = new Label('Visitor', badge);
heading.objectName = 'heading';

const name = new LineEdit('', badge);
name.setPlaceholderText('Your name');
name.setAccessibleName('Your name');

const lunch = new CheckBox('Staying for lunch', badge);

export const layout = new VBoxLayout(badge);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(heading);
layout.addWidget(name);
layout.addWidget(lunch);

badge.show();
