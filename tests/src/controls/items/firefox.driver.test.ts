import { expect, test } from 'vitest';
import { bundle } from '../../../support/bundle.js';
import { firefoxPage } from '../../../support/firefox.js';

/** Runs in the page. */
function build() {
  const { AbstractTableModel, HBoxLayout, ListWidget, Painter, TableView, TableWidget, Widget } =
    window.bundled;
  class Numbers extends AbstractTableModel {
    rowCount = 1_000_000;
    columnCount = 1;
    data = ({ row }, role) => (role === 'Display' ? `row ${row}` : undefined);
  }
  class Flag extends Widget {
    paintEvent() {
      const painter = new Painter(this);
      // A gradient asks the browser for a colour's channels, which each spells in its own way.
      const brush = new window.bundled.LinearGradient(0, 0, 1, 0);
      brush.setColorAt(1, 'red');
      painter.fillRect(painter.viewport, brush);
    }
  }
  const parts = {
    big: new TableView(),
    sheet: new TableWidget(3, 2),
    list: new ListWidget(),
    flag: new Flag(),
  };
  const top = new Widget();
  const layout = new HBoxLayout(top);
  for (const [id, part] of Object.entries(parts)) layout.addWidget(Object.assign(part, { id }), 1);
  parts.big.setModel(new Numbers());
  parts.list.addItems(['apple', 'banana']);
  document.body.append(top);

  /** What is at the bottom of the large table, and at its top. */
  window.edges = () => {
    const { x, y } = parts.big.getBoundingClientRect();
    const at = (down) => document.elementFromPoint(x + 110, y + down).textContent;
    return `${at(parts.big.clientHeight - 8)} under ${at(8)}`;
  };
}

test('the views and the painter work in Firefox', { timeout: 240_000 }, async ({ skip }) => {
  const { page, errors } = await firefoxPage(skip);
  const read = (expression) => expect.poll(() => page.evaluate(expression), { timeout: 20_000 });
  await page.addScriptTag({ content: await bundle('src/index.ts', { format: 'iife' }) });
  await page.evaluate(build);

  await page.evaluate('big.scrollTop = big.scrollHeight');
  await read('edges()').toBe('row 999999 under 1');
  await page.evaluate('big.scrollTop = 0');
  await read('edges()').toMatch(/^row \d under 1$/);
  await page.click('#big [role=gridcell]');
  await page.keyboard.down('Control');
  await page.keyboard.press('End');
  await page.keyboard.up('Control');
  await read('edges()').toBe('row 999999 under 1');

  await page.click('#sheet [role=gridcell]', { count: 2 });
  await page.keyboard.type('one');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('two');
  await page.click('#list [aria-posinset="2"]');
  await read('[sheet.item(0, 0)?.text, sheet.item(1, 0)?.text, list.currentRow]').toEqual([
    'one',
    'two',
    1,
  ]);

  const corner = `flag.querySelector('canvas').getContext('2d').getImageData(flag.width - 1, flag.height - 1, 1, 1)`;
  await read(`${corner}.data.join()`).toBe('255,0,0,255');
  expect(errors).toEqual([]);
});
