import { GroupBox, Label, Widget } from 'slotkit';
import { propertiesOf } from '../file/values.js';
import { attributeOf, childOf } from '../file/xml.js';
import { RichLabel } from '../rich-label.js';
import { ONE_LINE, SCROLLING, WIDGETS, type WidgetClass } from '../tables/classes.js';
import { richTextOf } from '../tables/properties.js';
import type { Scope } from './plan-widget.js';
import { Part } from './plan.js';

/** A label with a buddy stays plain, since its text is the buddy's name and may have a mnemonic. */
function needsRuns(label: Element): boolean {
  const properties = propertiesOf(label);
  return !properties.get('buddy')?.text && !!richTextOf(properties)?.isStyled;
}

/** The program's own class, the toolkit's, a promoted widget's base, or else a placeholder. */
export function chooseClass(scope: Scope, element: Element, formClass?: WidgetClass): Part {
  const { plan, classes, bases } = scope;
  const [written, name] = [attributeOf(element, 'class'), attributeOf(element, 'name')];
  const own = formClass ?? classes.get(written);
  const seen = new Set<string>();
  let qtClass = written;
  while (!WIDGETS.has(qtClass) && !seen.has(qtClass)) {
    seen.add(qtClass);
    qtClass = bases.get(qtClass) ?? qtClass;
  }
  const isRich = qtClass === 'QLabel' && !own && needsRuns(element);
  const known = isRich ? RichLabel : WIDGETS.get(qtClass);
  if (own ?? known) {
    const part = plan.add(new Part(known ?? Widget, qtClass, name));
    if (own) part.type = own;
    else if (qtClass !== written)
      plan.warn(`${written} is not registered, and shows as a ${qtClass}`, name);
    return part;
  }

  plan.warn(`${written} is not supported, and shows as a placeholder`, name);
  const caption = `${written}: ${name}`;
  if (childOf(element, 'widget') ?? childOf(element, 'layout')) {
    return plan.add(new Part(GroupBox, qtClass, name, [caption]));
  }
  const part = plan.add(new Part(Label, qtClass, name, [caption]));
  const isOneLine = ONE_LINE.test(qtClass);
  const scrolls = SCROLLING.test(qtClass);
  // The caption must not push the rest of the form about, so it may be cut.
  part.sizeHint = { width: 120, height: 22 };
  plan.call(
    part,
    'setSizePolicy',
    scrolls ? 'Expanding' : 'Preferred',
    scrolls ? 'Expanding' : isOneLine ? 'Fixed' : 'Minimum',
  );
  plan.call(part, 'setFrameShape', 'StyledPanel');
  plan.call(part, 'setWordWrap', !isOneLine);
  plan.call(part, 'setToolTip', caption);
  plan.call(part, 'setAlignment', { horizontal: 'center', vertical: 'center' });
  plan.style(part, { background: '#8882', overflow: 'clip' });
  return part;
}
