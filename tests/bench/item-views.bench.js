// Views against the same view on few rows, and the proxy model against a plain array, in Chromium.
import { equal } from 'node:assert';
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { meterFor, waitFrames } from './page-meter.js';
import { median, report } from './report.js';

const RUNS = 9;
const ROWS = 100_000;
const script = await bundle('src/index.ts', { format: 'iife', minify: true });

/** Runs in the page. */
function setUp(count) {
  const { AbstractTableModel, SortFilterProxyModel, TableView } = window.bundled;
  const people = Array.from({ length: count }, (_, i) => {
    const score = (i * i * 7919 + i) % 1_000_003;
    return { name: `n${score.toString(36)}`, score };
  });

  class People extends AbstractTableModel {
    constructor(rows) {
      super();
      this.rows = rows;
    }

    get rowCount() {
      return this.rows;
    }

    get columnCount() {
      return 2;
    }

    data({ row, column }, role) {
      if (role !== 'Display') return undefined;
      const person = people[row % count];
      return column === 0 ? person.name : person.score;
    }
  }

  window.mountTable = (rows) => {
    window.view = new TableView();
    window.view.setModel(new People(rows));
    window.view.resize(600, 600);
    document.body.append(window.view);
  };

  const byName = (a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0);
  const hasA = ({ name }) => name.includes('a');
  const cases = {
    'sort numbers': {
      model: (proxy) => proxy.sort(1),
      array: (rows) => rows.toSorted((a, b) => a.score - b.score),
    },
    'sort texts': { model: (proxy) => proxy.sort(0), array: (rows) => rows.toSorted(byName) },
    filter: {
      model: (proxy) => proxy.setFilterFixedString('a'),
      array: (rows) => rows.filter(hasA),
    },
    'filter ignoring case': {
      model: (proxy) => {
        proxy.setFilterCaseSensitivity('CaseInsensitive');
        proxy.setFilterFixedString('A');
      },
      array: (rows) => rows.filter(({ name }) => /A/i.test(name)),
    },
    'filter by a regular expression': {
      model: (proxy) => proxy.setFilterRegularExpression(/a\d/),
      array: (rows) => rows.filter(({ name }) => /a\d/.test(name)),
    },
    'filter when sorted': {
      isSorted: true,
      model: (proxy) => proxy.setFilterFixedString('a'),
      array: (rows) => rows.filter(hasA),
    },
  };

  /** Gives the two tasks of a case, and a check that they have come to the same rows. */
  window.prepare = (name) => {
    const { model, array, isSorted } = cases[name];
    const proxy = new SortFilterProxyModel();
    proxy.setSourceModel(new People(count));
    new TableView().setModel(proxy);
    if (isSorted) proxy.sort(0);
    const rows = isSorted ? people.toSorted(byName) : people;
    let result;
    window.tasks = { model: () => model(proxy), array: () => void (result = array(rows)) };
    window.agree = () =>
      result.length === proxy.rowCount &&
      result.every(({ name }, row) => name === proxy.data({ row, column: 0 }));
  };
  return Object.keys(cases);
}

/** Runs in the page. Each case builds a view in sight, and returns the work and a check of it. */
function setUpGrowth() {
  const { ListWidget, TableWidget, TableWidgetItem } = window.bundled;
  const textOf = (i) => `n${((i * i * 7919 + i) % 1_000_003).toString(36)}`;

  function filling(count, growsByRow) {
    const view = new TableWidget(growsByRow ? 0 : count, 2);
    view.setSortingEnabled(true);
    view.sortItems(0);
    const texts = Array.from({ length: count }, (_, i) => textOf(i));
    const work = () =>
      texts.forEach((text, row) => {
        if (growsByRow) view.insertRow(row);
        view.setItem(row, 1, new TableWidgetItem(text));
        view.setItem(row, 0, new TableWidgetItem(text));
      });
    const isRight = () => texts.sort().every((text, row) => view.item(row, 1).text === text);
    return { view, work, isRight };
  }

  function removing(count, stride) {
    const view = new ListWidget();
    view.setSelectionMode('ExtendedSelection');
    view.addItems(Array.from({ length: count }, (_, i) => textOf(i)));
    for (let row = 0; row < count; row += stride)
      view.selectionModel.select({ row, column: 0 }, 'Select');
    const work = () => view.selectedItems.forEach((item) => view.takeItem(view.row(item)));
    return { view, work, isRight: () => view.count === count - count / stride };
  }

  const cases = {
    'fill a sorted TableWidget': (count) => filling(count, false),
    'fill a sorted TableWidget row by row': (count) => filling(count, true),
    'remove all items, selected': (count) => removing(count, 1),
    'remove every other item, selected': (count) => removing(count, 2),
  };
  window.prepareGrowth = (name, count) => {
    window.growth?.view.destroy();
    window.growth = cases[name](count);
    document.body.append(window.growth.view);
  };
  return Object.keys(cases);
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 800, height: 700 } });
  await page.addScriptTag({ content: script });
  const cases = await page.evaluate(setUp, ROWS);
  const meter = await meterFor(page);

  /** Takes turns between two tasks, and reports their median CPU times and the ratio. */
  async function compare(name, labels, atMost, measureBoth) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measureBoth());
    const [ours, peer] = [0, 1].map((i) => median(runs.map((pair) => pair[i])));
    report(`${name}: ${labels[0]}`, ours, 'ms');
    report(`${name}: ${labels[1]}`, peer, 'ms');
    report(`${name}: ratio`, ours / peer, 'x', { atMost });
  }

  async function mount(rows) {
    await page.evaluate(() => window.view?.destroy());
    await waitFrames(page, 2);
    return meter.cpuMsOf(async () => {
      await page.evaluate((count) => window.mountTable(count), rows);
      await waitFrames(page, 2);
    });
  }

  await compare('mount a TableView', ['1,000,000 rows', '100 rows'], 2, async () => {
    const few = await mount(100);
    return [await mount(1_000_000), few];
  });

  await page.evaluate(() => window.view.focus());
  const endMs = await meter.cpuMsOf(async () => {
    await page.keyboard.press('Control+End');
    await waitFrames(page, 2);
  });
  equal(await page.getByRole('rowheader').last().textContent(), '1000000');
  report('Ctrl+End to the last of 1,000,000 rows', endMs, 'ms');

  for (const name of cases) {
    await compare(`${name}, 100,000 rows`, ['proxy model', 'plain array'], 3, async () => {
      await page.evaluate((chosen) => window.prepare(chosen), name);
      await meter.heapBytes();
      // What a call into the page costs by itself, which would flatter the ratio.
      const idle = await meter.cpuMsOf(() => page.evaluate(() => {}));
      const model = await meter.cpuMsOf(() => page.evaluate(() => window.tasks.model()));
      const array = await meter.cpuMsOf(() => page.evaluate(() => window.tasks.array()));
      equal(await page.evaluate(() => window.agree()), true);
      return [model - idle, array - idle];
    });
  }

  await page.evaluate(() => window.view.destroy());
  for (const name of await page.evaluate(setUpGrowth)) {
    const measure = async (count) => {
      await page.evaluate((args) => window.prepareGrowth(...args), [name, count]);
      await waitFrames(page, 2);
      await meter.heapBytes();
      const idle = await meter.cpuMsOf(() => page.evaluate(() => {}));
      const ms = await meter.cpuMsOf(() => page.evaluate(() => window.growth.work()));
      equal(await page.evaluate(() => window.growth.isRight()), true);
      return ms - idle;
    };
    await compare(name, ['10,000 rows', '1,000 rows'], 15, async () => [
      await measure(10_000),
      await measure(1000),
    ]);
  }
} finally {
  await browser.close();
}
