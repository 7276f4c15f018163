import { add, vary } from './answer.js';

export default {
  1: {
    right: {
      'made by the menu, and queued': add(`const back = menu.addAction('Go b&ack');
toolBar.addAction(back);
back.setShortcut('B');
const follow = () => back.setEnabled(tally.rows !== 0);
connect(back, 'triggered', tally, () => tally.setRows(Math.max(0, tally.rows - 1)), { type: 'queued' });
connect(tally, 'rowsChanged', back, follow);
follow();`),
    },
    wrong: {
      'enabled at first': [vary('back.setEnabled(false);', ''), 'At the start the count is 0'],
      'no shortcut': [vary(`back.setShortcut('B');`, ''), 'The key B'],
      'only in the menu': [vary('toolBar.addAction(back);', ''), 'not on the tool bar'],
      'deaf to Reset': [
        vary(
          /.*'rowsChanged'.*/,
          `for (const one of [next, back]) connect(one, 'triggered', back, () => back.setEnabled(tally.rows > 0));`,
        ),
        'after Reset',
      ],
    },
  },
  2: {
    right: {
      'on triggered': vary(
        `'toggled', toolBar, 'setVisible'`,
        `'triggered', toolBar, () => (toolBar.isVisible ? toolBar.hide() : toolBar.show())`,
      ),
    },
    wrong: {
      'clear at first': [vary('showBar.setChecked(true);', ''), 'the action is not checked'],
      'not checkable': [vary(/showBar.setCheck.*/g, ''), 'not checkable'],
      'it only hides': [vary(`'setVisible'`, `'hide'`), 'does not bring the tool bar back'],
    },
  },
};
