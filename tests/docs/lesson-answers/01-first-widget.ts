import { add, both, create, edit, extend, vary } from './answer.js';

const BUTTON_FILE = `import { PushButton } from 'slotkit';
export const button = new PushButton('&Print badge');
button.setDisabled(true);
button.setToolTip('No printer');`;

export default {
  1: {
    right: {
      'from a file of its own': both(
        create('print.ts', BUTTON_FILE),
        add(`import { button } from './print.js';\nlayout.insertWidget(0, button);`),
      ),
      'put into the page by hand': both(
        edit('main.ts', 'badge.show();', 'document.body.append(badge);'),
        vary(),
      ),
    },
    wrong: {
      enabled: [vary('print.setEnabled(false);', ''), 'is not disabled'],
      'no tool tip': [vary(/print.setToolTip.*/, ''), 'has no tool tip'],
      'in no layout': [vary('layout.addWidget(print);', ''), 'No layout holds "Print"'],
      'over the field': [
        vary('layout.addWidget(print);', 'print.move(20, 45);'),
        'lies over "Your name"',
      ],
      'out of sight': [
        vary('layout.addWidget(print);', 'print.move(20, 900);'),
        'outside its parent',
      ],
      'beside the badge': [
        vary(', badge)', ')', 'layout.addWidget', 'document.body.append'),
        'not on the badge',
      ],
      'the whole badge disabled': [
        vary('print.setEnabled', 'badge.setEnabled'),
        'The rest of the badge',
      ],
      'an error as it runs': [extend(`throw new Error('No ink');`), 'The program fails'],
    },
  },
  2: {
    right: {
      'with an old attempt in a comment': extend(`/* heading.setText('Speaker'); */`),
      'through the children': add(
        `(badge.childObjects.find((child) => child instanceof Label) as Label).setText('Speaker');`,
      ),
      'through the variable': add(`heading.setText('Speaker');`),
    },
    wrong: {
      'a second label': [add(`layout.addWidget(new Label('Speaker'));`), 'still says "Visitor"'],
      'built as Speaker': [
        edit('main.ts', `Label('Visitor'`, `Label('Speaker'`),
        'change that label afterwards',
      ],
      'looked for by its text': [
        vary(`findChild('heading')`, `findChild('Visitor')`),
        'still says "Visitor"',
      ],
    },
  },
};
