import fc from 'fast-check';
import { UndoCommand, UndoStack } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';

/** Types letters at the end of a document. With the id 1, it merges with the next such command. */
class Type extends UndoCommand {
  constructor(document, letters, id = -1) {
    super(`Type ${letters}`);
    Object.assign(this, { document, letters, id });
  }

  redo() {
    this.document.text += this.letters;
  }

  undo() {
    expect(this.document.text.endsWith(this.letters)).toBe(true);
    this.document.text = this.document.text.slice(0, -this.letters.length);
  }

  mergeWith(other) {
    this.letters += other.letters;
    return true;
  }
}

const start = () => [new UndoStack(), { text: '' }];

test('each index stands for one text, and a clean stack holds the saved text', () => {
  const calls = ['push', 'push', 'macro', 'undo', 'redo', 'setIndex', 'setClean'];
  const step = fc.tuple(fc.constantFrom(...calls), fc.constantFrom(-1, 1, 1, 2), fc.nat(6));
  const property = fc.property(fc.nat(4), fc.array(step, { size: 'medium' }), (limit, steps) => {
    const [stack, document] = start();
    const names = ['canUndo', 'canRedo', 'undoText', 'redoText'];
    const spies = names.map((name) => new SignalSpy(stack[`${name}Changed`]));
    const clean = new SignalSpy(stack.cleanChanged);
    let saved = '';
    stack.setUndoLimit(limit);
    for (const [i, [call, id, index]] of steps.entries()) {
      const push = (mark) => stack.push(new Type(document, `${i}${mark}`, id));
      if (call === 'push') push('.');
      else if (call === 'macro') {
        stack.beginMacro('Both');
        ['a', 'b'].forEach(push);
        stack.endMacro();
      } else stack[call](index);
      if (call === 'setClean') saved = document.text;

      expect(stack.isClean).toBe(document.text === saved);
      expect(stack.count).toBeLessThanOrEqual(limit || Infinity);
      expect(clean.values.at(-1) ?? true).toBe(stack.isClean);
      names.forEach((name, n) => expect(spies[n].values.at(-1) || '').toBe(stack[name] || ''));
    }
    const [index, text] = [stack.index, document.text];
    stack.setIndex(0);
    if (limit === 0) expect(document.text).toBe('');
    stack.setIndex(index);
    expect(document.text).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test('a merge keeps the count and still announces the index', () => {
  const [stack, document] = start();
  const spy = new SignalSpy(stack.indexChanged);
  for (const letter of 'ab') stack.push(new Type(document, letter, 1));
  expect([stack.count, spy.values, document.text]).toEqual([1, [1, 1], 'ab']);
});

test('a merge that cancels out removes the command', () => {
  const [stack, document] = start();
  const first = new Type(document, 'a', 1);
  first.mergeWith = () => (first.setObsolete(true), true);
  stack.push(first);
  stack.push(new Type(document, 'b', 1));
  expect([stack.count, stack.index, stack.isClean]).toEqual([0, 0, true]);
});

test('nested macros are one step, undone last part first', () => {
  const [stack, document] = start();
  stack.beginMacro('Outer');
  stack.push(new Type(document, 'a'));
  stack.beginMacro('Inner');
  stack.push(new Type(document, 'b'));
  stack.endMacro();
  stack.undo();
  expect([stack.count, stack.canUndo, stack.isClean, document.text]).toEqual([
    1,
    false,
    false,
    'ab',
  ]);
  stack.endMacro();
  stack.undo();
  expect([stack.redoText, document.text]).toEqual(['Outer', '']);
});

test('a command that throws leaves the history as it was', () => {
  const [stack, document] = start();
  stack.push(new Type(document, 'a'));
  stack.undo();
  expect(() => stack.push(new Type(null, 'b'))).toThrow(TypeError);
  expect([stack.count, stack.index, stack.redoText]).toEqual([1, 0, 'Type a']);
});

test('bad calls name the way out', () => {
  const [stack, document] = start();
  expect(() => stack.push('rename')).toThrow('rename is no UndoCommand');
  expect(() => stack.endMacro()).toThrow('Call beginMacro() first');
  stack.push(new Type(document, 'a'));
  expect(() => stack.setUndoLimit(3)).toThrow('while the stack is empty');
});

test('the ready-made actions follow the stack and drive it', () => {
  const [stack, document] = start();
  const [undo, redo] = [stack.createUndoAction(null), stack.createRedoAction(null, () => 'Again')];
  const state = () => [undo.text, undo.isEnabled, redo.text, redo.isEnabled, document.text];
  expect(state()).toEqual(['Undo', false, 'Again', false, '']);
  stack.push(new Type(document, 'a'));
  expect(state()).toEqual(['Undo Type a', true, 'Again', false, 'a']);
  undo.trigger();
  expect(state()).toEqual(['Undo', false, 'Again Type a', true, '']);
  redo.trigger();
  expect(document.text).toBe('a');
});

test("an & in a command's text is no mnemonic of the undo action", () => {
  class Rename extends UndoCommand {
    redo() {}
    undo() {}
  }
  const stack = new UndoStack();
  const action = stack.createUndoAction(stack, '&Undo &');
  stack.push(new Rename('R&D'));
  expect([action.text, action.iconText]).toEqual(['&Undo & R&&D', 'Undo & R&D']);
});
