import { connect, Label, LineEdit, VBoxLayout, Widget } from 'slotkit';

const panel = new Widget();
const name = new LineEdit();
name.setPlaceholderText('Type here');
name.setAccessibleName('Text');
const echo = new Label('A signal brings it here.');

// Misspell a name, or empty it and press Ctrl+Space.
connect(name, 'textChanged', echo, 'setText');

const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(name);
layout.addWidget(echo);

panel.show();
