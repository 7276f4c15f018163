import fc from 'fast-check';
import { connect } from 'slotkit';
import { SceneLoader } from 'slotkit/arkanoid/engine';
import { SignalSpy } from 'slotkit/testing';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DraftDocument } from '../../../../../widgets/arkanoid/features/editor/controllers/draft-document.js';
import { EditorController } from '../../../../../widgets/arkanoid/features/editor/controllers/editor-controller.js';
import { blankDraft } from '../../../../../widgets/arkanoid/features/editor/model/draft.js';
import DRAFT_V1 from './fixtures/draft-v1.json?raw';
import EARLIER_V1 from './fixtures/earlier-drafts-v1.json?raw';

let stored;
let room;

beforeEach(() => {
  [stored, room] = [new Map(), Infinity];
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      const size = [...new Map(stored).set(key, text).values()].join('').length;
      if (size > room) throw new DOMException('', 'QuotaExceededError');
      stored.set(key, text);
    },
  });
});

afterEach(() => vi.unstubAllGlobals());

/** A page load, or another tab. */
const visit = () => new DraftDocument('game');
const level = (nameEn, ...row) => ({ nameEn, nameRu: '', blocks: [row] });
const firstRow = ({ draft }) => draft.blocks[0].map((name) => name?.[0] ?? '.').join('');

function stroke(document, brush, ...cols) {
  for (const col of cols) document.paint([{ row: 0, col }], brush);
  document.endStroke();
}

function editing(draft) {
  const document = visit();
  document.replace(draft);
  return document;
}

/** The draft, and each one that Undo leads back to. */
function draftsOf(document) {
  const drafts = [document.draft];
  while (document.history.canUndo) {
    document.history.undo();
    drafts.push(document.draft);
  }
  return drafts;
}

describe('undo', () => {
  test('the last 200 steps can be undone', () => {
    const document = editing(level('', null));
    for (let step = 0; step < 250; step++) stroke(document, `kind${step}`, 0);
    expect(draftsOf(document).at(-1).blocks).toEqual([['kind49']]);
  });

  test('typing after an undo is a step of its own, and ends redo', () => {
    const document = editing(level('a', null));
    document.rename({ nameEn: 'ab' });
    document.history.undo();
    document.rename({ nameEn: 'ac' });
    document.rename({ nameEn: 'acd' });
    expect(document.history.canRedo).toBe(false);
    expect(draftsOf(document).map(({ nameEn }) => nameEn)).toEqual(['acd', 'a', '']);
  });

  test('a cancelled stroke leaves no step, and spares the stroke before it', () => {
    const document = editing(level('', null, null));
    stroke(document, 'red', 0);
    document.cancelStroke();
    document.paint([{ row: 0, col: 1 }], 'blue');
    document.cancelStroke();
    expect([firstRow(document), document.history.count, firstRow(visit())]).toEqual([
      'r.',
      2,
      'r.',
    ]);
  });
});

describe('a reload', () => {
  const MINE = level('Mine', 'red', 'blue');

  test.each([
    ['another level', (document) => document.replace(level('Other', 'cyan'))],
    ['an empty grid', (document) => document.replace(blankDraft())],
    ['a smaller grid', (document) => document.resize({ rows: 1, cols: 1 })],
  ])('after %s and many strokes, one Undo brings the earlier draft back', (_, discard) => {
    const document = editing(MINE);
    discard(document);
    for (let step = 0; step < 30; step++) stroke(document, `kind${step}`, 0);
    const latest = document.draft;
    expect(draftsOf(visit())).toEqual([latest, MINE]);
    // Nor is the draft lost that this Undo has left.
    expect(draftsOf(visit())).toEqual([MINE, latest]);
  });

  test('version 1 of the earlier drafts is read', () => {
    stored.set('game/editor-draft', DRAFT_V1).set('game/editor-earlier-drafts', EARLIER_V1);
    expect(draftsOf(visit()).map(({ nameRu }) => nameRu)).toEqual(['Шурф', 'Второй', 'Первый']);
  });

  test('the last 20 earlier drafts are kept, and fewer if they are huge', () => {
    const document = visit();
    for (let n = 0; n < 30; n++) document.replace(level(`Pit ${n}`, 'red'));
    expect(draftsOf(visit()).at(-1).nameEn).toBe('Pit 9');
    const blocks = Array(40).fill(Array(40).fill('regenerating'));
    for (let n = 0; n < 12; n++) document.replace({ ...level(`Pit ${n}`), blocks });
    expect(JSON.parse(stored.get('game/editor-earlier-drafts')).value).toHaveLength(8);
  });

  test('with no room to keep the earlier draft, it stays stored and the author is told', () => {
    const document = editing(MINE);
    const [problems, news] = [
      new SignalSpy(document.problemFound),
      new SignalSpy(document.replaced),
    ];
    room = stored.get('game/editor-draft').length;
    document.replace(level('', 'cyan'));
    stroke(document, 'pink', 0);
    expect([problems.values.length, news.values, visit().draft]).toEqual([2, [], MINE]);

    document.refresh();
    expect([firstRow(document), problems.values.length]).toEqual(['p', 3]);
    room = Infinity;
    stroke(document, 'red', 0);
    expect(draftsOf(visit())).toEqual([level('', 'red'), MINE]);
  });
});

describe('two tabs', () => {
  test("a stale tab paints on the other's newer draft", () => {
    const [a, b] = [editing(level('', null, null)), visit()];
    const told = new SignalSpy(b.changedElsewhere);
    stroke(a, 'red', 0);
    stroke(b, 'blue', 1);
    expect([firstRow(visit()), told.values.length]).toEqual(['rb', 1]);
  });

  test.each([
    ['New', (document) => document.replace(blankDraft())],
    ['Undo', (document) => document.history.undo()],
  ])("%s in a stale tab keeps the other's newer draft", (_, act) => {
    const [b, a] = [editing(level('', 'blue')), visit()];
    stroke(a, 'red', 0);
    act(b);
    expect(draftsOf(visit())).toContainEqual(level('', 'red'));
  });

  test('catching up writes nothing', () => {
    const [a, b] = [editing(level('', 'blue')), visit()];
    stroke(a, 'red', 0);
    const writing = vi.spyOn(localStorage, 'setItem');
    b.catchUp();
    expect([firstRow(b), writing.mock.calls]).toEqual(['r', []]);
  });

  test('strokes from both tabs, in any order, all reach the stored draft', () => {
    const property = fc.property(fc.array(fc.nat(1), { minLength: 1 }), (turns) => {
      stored.clear();
      const tabs = [editing(level('', ...turns.map(() => null))), visit()];
      turns.forEach((turn, col) => stroke(tabs[turn], `${turn}`, col));
      expect(firstRow(visit())).toBe(turns.join(''));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the editor', () => {
  const csv = (row) => new File([`LevelFileVersion,1\nLevelNameEn,Pit\n${row}`], 'pit.csv');

  function openEditor() {
    const editor = new EditorController('game', new SceneLoader());
    editor.refresh();
    return editor;
  }

  test('a refused file is reported, and changes nothing', async () => {
    const editor = openEditor();
    const problems = new SignalSpy(editor.problemFound);
    await editor.openFile(csv('red'));
    await editor.openFile(csv('jelly'));
    expect([firstRow(editor), problems.values[0].code]).toEqual(['r', 'levelRefused']);
  });

  test('it writes no file that the game would refuse', async () => {
    const editor = openEditor();
    const heard = [];
    connect(editor, 'draftRefused', editor, ({ code }) => heard.push(code));
    connect(editor, 'fileWritten', editor, ({ name }) => heard.push(name));
    editor.save();
    await editor.openFile(csv('red'));
    editor.save();
    expect(heard).toEqual(['nothingToBreak', 'pit.csv']);
  });

  test('the brush goes round through the eraser', () => {
    const editor = openEditor();
    const palettes = new SignalSpy(editor.paletteChanged);
    for (const by of [-1, -1, 1]) editor.stepBrush(by);
    expect(palettes.values.map(({ brush }) => brush)).toEqual([null, 'regenerating', null]);
  });
});
