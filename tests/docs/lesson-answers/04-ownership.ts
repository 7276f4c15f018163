import { add, both, edit, vary } from './answer.js';

const BUTTON = `import { PushButton } from 'slotkit';
const all = new PushButton('Pack everything');
layout.addWidget(all);
`;
const onClick = (code) => add(`${BUTTON}connect(all, 'clicked', list, () => { ${code} });`);
const OWN_ROWS = onClick(
  'for (const row of list.childObjects) if (row instanceof ItemRow) row.deleteLater();',
);
const BAG = `import { HBoxLayout } from 'slotkit';
const sack = new Widget();
const take = new PushButton('Take');
const inside = new HBoxLayout(sack);
inside.addWidget(take);
inside.addWidget(list.findChild('Torch') as ItemRow);
connect(take, 'clicked', sack, () => sack.destroy());
`;

export default {
  1: {
    right: {
      'each row connects itself': both(
        edit('main.ts', 'let left = 0;', `${BUTTON}let left = 0;`),
        edit(
          'main.ts',
          '  count(1);',
          `  count(1);\n  connect(all, 'clicked', row, 'deleteLater');`,
        ),
      ),
      'with a row left in the bag': both(OWN_ROWS, add(`${BAG}layout.addWidget(sack);`)),
    },
    wrong: {
      'only the first rows': [
        add(
          `${BUTTON}for (const row of list.childObjects) if (row instanceof ItemRow) connect(all, 'clicked', row, 'deleteLater');`,
        ),
        'Still alive: Map.',
      ],
      hidden: [vary('child.destroy()', 'child.hide()'), 'Still alive'],
      'counted twice': [
        vary('child.destroy();', '{ child.destroy(); count(-1); }'),
        'Do not touch the count',
      ],
      'every child': [
        onClick('for (const child of list.childWidgets) child.deleteLater();'),
        'more than the rows',
      ],
    },
  },
  2: {
    right: {
      'a push button, in a row': add(
        `import { PushButton } from 'slotkit';\n${BAG}layout.insertWidget(0, sack);`,
      ),
      'a window of its own': add(`import { PushButton } from 'slotkit';\n${BAG}sack.show();`),
    },
    wrong: {
      hidden: [vary(`'deleteLater'`, `'hide'`), 'does not destroy the bag'],
      'a new row': [vary(`list.findChild('Torch')`, `new ItemRow('Torch')`), 'not in a bag'],
      'a bag that never shows': [vary('layout.addWidget(bag);', ''), 'Is its bag in a layout?'],
      'counted twice': [
        vary(`'deleteLater'`, '() => { bag.deleteLater(); count(-1); }'),
        'should say "1 to pack"',
      ],
    },
  },
};
