// Compares a form with what Qt's QUiLoader made of the same file. tests/qt/recorder/forms.py writes
// the recording. Fonts differ, so in a layout only the order counts.

const right = ([x, , width]) => x + width;
const bottom = ([, y, , height]) => y + height;
const isBeside = (a, b, slack = 0) => right(a) <= b[0] + slack;
const isAbove = (a, b, slack = 0) => bottom(a) <= b[1] + slack;

function rectOf(widget) {
  const { x, y, width, height } = widget.getBoundingClientRect();
  return [x, y, width, height];
}

function hasAncestor(widget, name) {
  return !!widget.parent && (widget.parent.objectName === name || hasAncestor(widget.parent, name));
}

function* ownDifferences(widget, { parent, values = {}, fixed, laidOut }) {
  if (!hasAncestor(widget, parent)) yield `is not in ${parent}`;
  for (const [key, value] of Object.entries(values)) {
    if (widget[key] !== value) yield `has ${key} ${widget[key]}, not ${value}`;
  }
  const qt = fixed ?? laidOut;
  if (!qt) return;
  const rect = rectOf(widget);
  const hasVanished = [2, 3].some((i) => qt[i] > 0 && rect[i] === 0);
  if (!widget.isVisible || hasVanished) yield 'is not visible';
  if (fixed && [2, 3].some((i) => Math.abs(rect[i] - fixed[i]) > 1)) {
    yield `is ${rect.slice(2)} in size, not ${fixed.slice(2)}`;
  }
}

function standsAsInQt([one, a], [other, b]) {
  if (one.fixed && other.fixed) {
    return [0, 1].every((i) => Math.abs(a[i] - b[i] - (one.fixed[i] - other.fixed[i])) <= 1);
  }
  if (!one.laidOut || !other.laidOut) return true;
  const [p, q] = [one.laidOut, other.laidOut];
  const sharesRow = !isAbove(p, q) && !isAbove(q, p);
  const sharesColumn = !isBeside(p, q) && !isBeside(q, p);
  if (sharesRow && isBeside(p, q)) return isBeside(a, b, 1);
  if (sharesColumn && isAbove(p, q)) return isAbove(a, b, 1);
  return true;
}

/** A sentence for each way in which a shown form differs from its recording. */
export function differencesFromQt(form, recording) {
  const differences = form.objectName === recording.name ? [] : ['The form has another name'];
  const placed = [];
  for (const entry of recording.widgets) {
    const widget = form.findChild(entry.name);
    const own = widget ? [...ownDifferences(widget, entry)] : ['is missing'];
    differences.push(...own.map((difference) => `${entry.name} ${difference}`));
    if (widget) placed.push([entry, rectOf(widget)]);
  }
  for (const one of placed) {
    for (const other of placed) {
      if (one !== other && one[0].parent === other[0].parent && !standsAsInQt(one, other)) {
        differences.push(`${one[0].name} stands otherwise to ${other[0].name}`);
      }
    }
  }
  return differences;
}
