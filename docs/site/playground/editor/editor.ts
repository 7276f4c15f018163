// CodeMirror, with a state for each file, so that each keeps its own cursor and undo history.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { javascript } from '@codemirror/lang-javascript';
import { xml } from '@codemirror/lang-xml';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import {
  Annotation,
  EditorState,
  StateEffect,
  StateField,
  type ChangeSpec,
  type Extension,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import type { Compiler } from '../compiler/compiler.js';
import type { Problem } from '../compiler/language.js';
import { isScript, type Files } from '../program.js';
import { assistance, toDiagnostic } from './assistance.js';
import { look } from './look.js';

export interface EditorHost {
  readonly compiler: Compiler;
  files(): Files;
  edited(name: string, text: string): void;
}

/** Marks a change that came from the workspace, and so need not go back to it. */
const fromOutside = Annotation.define<true>();
const markFailed = StateEffect.define<number | undefined>();

/** The line at which the last Run failed. An edit clears it. */
const failedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((one): one is StateEffect<number | undefined> =>
      one.is(markFailed),
    );
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: 'cm-failed' }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents only while the learner is writing. On arrival and after Escape, it moves on. */
const wayOut = EditorView.domEventObservers({
  focus: (_event, view) => view.setTabFocusMode(Number.MAX_SAFE_INTEGER),
  click: (_event, view) => view.setTabFocusMode(false),
  keyup: ({ key }, view) => {
    if (key === 'Escape') view.setTabFocusMode(Number.MAX_SAFE_INTEGER);
  },
});

const common: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  tooltips({ position: 'fixed' }),
  keymap.of([
    // The playground takes it, for Run.
    { key: 'Mod-Enter', run: () => true },
    { key: 'Tab', run: acceptCompletion },
    { key: 'F8', run: nextDiagnostic },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
  failedLine,
  wayOut,
  look,
];

/** A script's completions may arrive after a change of tab, and then need this state to land in. */
const noCompletion = autocompletion({ override: [] });

/** The smallest replacement that makes one text of the other, so that the cursor stays. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-end - 1) === after.at(-end - 1)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

export class Editor {
  readonly #host: EditorHost;
  readonly #view: EditorView;
  readonly #resting = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  #name = '';

  constructor(parent: HTMLElement, host: EditorHost) {
    this.#host = host;
    const view = (this.#view = new EditorView({ parent }));
    // The list of type errors takes its room from the editor, and must not cover the cursor.
    new ResizeObserver(() => {
      const cursor = view.hasFocus && view.coordsAtPos(view.state.selection.main.head);
      if (!cursor) return;
      const covered = cursor.bottom + 8 - parent.getBoundingClientRect().bottom;
      if (covered > 0 && covered < parent.offsetHeight) view.scrollDOM.scrollTop += covered;
    }).observe(parent);
  }

  show(name: string, text: string, isReadOnly: boolean): void {
    const view = this.#view;
    if (name !== this.#name) {
      this.#resting.set(this.#name, { state: view.state, scroll: view.scrollSnapshot() });
      this.#name = name;
      const resting = this.#resting.get(name);
      view.setState(resting?.state ?? this.#newState(name, text, isReadOnly));
      view.dispatch({ effects: resting?.scroll ?? EditorView.scrollIntoView(0) });
    }
    const [shown, wanted] = [view.state.doc.toString(), view.state.toText(text).toString()];
    if (shown !== wanted)
      view.dispatch({ changes: difference(shown, wanted), annotations: fromOutside.of(true) });
  }

  showProblems(problems: readonly Problem[]): void {
    const { length } = this.#view.state.doc;
    const own = problems.filter(({ file, to }) => file === this.#name && to <= length);
    this.#view.dispatch(setDiagnostics(this.#view.state, own.map(toDiagnostic)));
  }

  showFailure(line: number | undefined): void {
    this.#view.dispatch({ effects: markFailed.of(line) });
  }

  /** Takes the focus, with the cursor at a line or at a point of the screen if one is given. */
  focus(at?: number | { x: number; y: number }): void {
    const view = this.#view;
    view.focus();
    if (at === undefined) return;
    const { doc } = view.state;
    const anchor =
      typeof at === 'number' ? doc.line(Math.min(at, doc.lines)).from : view.posAtCoords(at, false);
    const y = typeof at === 'number' ? 'center' : 'nearest';
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) });
  }

  #newState(name: string, doc: string, isReadOnly: boolean): EditorState {
    const host = this.#host;
    const language = isScript(name)
      ? [javascript({ typescript: true }), assistance(host.compiler, name, () => host.files())]
      : [(isReadOnly ? cpp : xml)(), noCompletion];
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions[0].annotation(fromOutside))
        host.edited(name, state.doc.toString());
    });
    const label = EditorView.contentAttributes.of({
      'aria-label': name,
      'aria-describedby': 'pg-keys',
      tabindex: '0',
    });
    return EditorState.create({
      doc,
      extensions: [common, language, listener, label, EditorState.readOnly.of(isReadOnly)],
    });
  }
}
