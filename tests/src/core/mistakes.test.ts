import { beforeAll, expect, test } from 'vitest';
import { complaintsAbout } from '../compiler.js';

const MISTAKES = [
  ["connect(button, 'cliked', this, 'close')", /no signal cliked/],
  ["connect(button, 'clickd', this, 'close')", /Try clicked/],
  ["connect(this, 'destroyd', this, 'close')", /no signal destroyd/],
  ["connect(button, 'clicked', this, 'clos')", /no public slot clos/],
  ["connect(button, 'clicked', this, 'secret')", /slot secret is private or protected/],
  ["connect(box, 'valueChanged', label, 'setText')", /setText does not take what the signal/],
  ["connect(box, 'valueChanged', label, 'text')", /text is a property/],
  ["connect(button, 'clicked', () => {})", /A slot needs its receiver/],
  ["connect(button, 'clicked', this, this.close())", /name of a slot in quotes/],
  ["connect(button.clicked, this, 'close')", /name of its signal in quotes/],
  ["this.setFocusPolicy('TabFocus')", /"TabFocus".*FocusPolicy/],
];

let complaints;
beforeAll(() => {
  complaints =
    complaintsAbout(`import { connect, Label, PushButton, SpinBox, Widget } from 'slotkit';
    class Panel extends Widget { private secret() {} wire(button: PushButton, box: SpinBox, label: Label) {
    ${MISTAKES.map(([line]) => line).join(';\n')} } }`);
}, 120_000);

test.each(MISTAKES.map((row, i) => [...row, i + 3]))(
  'the compiler names the mistake in %s',
  (_code, message, line) => expect(complaints[line]).toMatch(message),
);
