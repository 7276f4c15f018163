import { BaseObject, connect, Signal, Timer } from 'slotkit';
import type { Compiler } from '../compiler/compiler.js';
import type { Problem } from '../compiler/language.js';
import type { Editor } from '../editor/editor.js';
import { MAIN, messageOf, type Files, type Place } from '../program.js';
import type { Workspace } from '../work/workspace.js';
import { FileTabs } from './file-tabs.js';
import { MessageList } from './message-list.js';
import { hideNotice, showNotice } from './notice.js';
import { part, showPane } from './part.js';

const TYPING_PAUSE_MS = 300;

/** The tabs, the editor and the type errors. Until its first use, the editor is a plain listing. */
export class CodePane extends BaseObject {
  static override className = 'CodePane';

  readonly currentChanged = new Signal<string>(this);
  readonly #workspace: Workspace;
  readonly #compiler: Compiler;
  readonly #references: Files;
  readonly #tabs = new FileTabs();
  readonly #problemList = new MessageList(part('problems'));
  readonly #pause = new Timer(this);
  readonly #listing = part('listing');
  #current = MAIN;
  #problems: readonly Problem[] = [];
  #failure: Place | undefined;
  #editor: Editor | undefined;
  #loading: Promise<void> | undefined;

  constructor(workspace: Workspace, compiler: Compiler, references: Files) {
    super();
    this.#workspace = workspace;
    this.#compiler = compiler;
    this.#references = references;
    this.#pause.setSingleShot(true);
    connect(this.#pause, 'timeout', this, () => void this.#findProblems());
    connect(this.#tabs, 'fileChosen', this, 'showFile');
    connect(this.#problemList, 'placeChosen', this, 'goTo');
    connect(workspace, 'changed', this, 'showWork');
    this.#listing.onfocus = () => void this.loadEditor();
    this.#listing.onpointermove = ({ pointerType }) =>
      pointerType === 'mouse' && void this.loadEditor();
    // Not a click, because the editor may take the listing's place before the button is up.
    this.#listing.onmousedown = ({ clientX: x, clientY: y }) => {
      void this.loadEditor().then(() => this.#editor?.focus({ x, y }));
    };
    this.#paint();
  }

  get current(): string {
    return this.#current;
  }

  showFile(name: string): void {
    this.#current = name;
    this.#paint();
    this.#paintMarks();
    this.currentChanged.emit(this.#current);
    void this.loadEditor();
  }

  showWork(): void {
    this.#failure = undefined;
    if (this.#current in { ...this.#references, ...this.#workspace.files }) this.#paint();
    else this.showFile(MAIN);
    if (this.#editor) this.#pause.start(TYPING_PAUSE_MS);
  }

  goTo({ file, line }: Place): void {
    if (!(file in this.#workspace.files)) return;
    showPane('code');
    this.showFile(file);
    void this.loadEditor().then(() => this.#editor?.focus(line));
  }

  /** Marks the line at which the program failed. */
  setFailure(place: Place | undefined): void {
    this.#failure = place;
    this.#editor?.showFailure(place?.file === this.#current ? place.line : undefined);
  }

  loadEditor(): Promise<void> {
    return (this.#loading ??= this.#load());
  }

  async #load(): Promise<void> {
    setStatus('Loading the editor…');
    const module = await import('../editor/editor.js').catch(() => undefined);
    if (!module) {
      setStatus('');
      showNotice(
        'compiler',
        'The editor could not be loaded. Check the connection, and reload the page.',
        { isError: true },
      );
      return;
    }
    const [hadFocus, { scrollTop }] = [document.activeElement === this.#listing, this.#listing];
    this.#editor = new module.Editor(part('editor'), {
      compiler: this.#compiler,
      files: () => this.#workspace.files,
      edited: (name, text) => this.#workspace.setFiles({ [name]: text }),
    });
    this.#listing.remove();
    this.#paint();
    this.#paintMarks();
    if (hadFocus) this.#editor.focus();
    if (scrollTop > 0)
      requestAnimationFrame(() =>
        part('editor').querySelector('.cm-scroller')?.scrollTo(0, scrollTop),
      );
    setStatus('Loading the compiler…');
    void this.#findProblems();
  }

  async #findProblems(): Promise<void> {
    const { files } = this.#workspace;
    try {
      const problems = await this.#compiler.ask(files, 'problems');
      if (files !== this.#workspace.files) return;
      this.#problems = problems;
    } catch (error) {
      setStatus('');
      showNotice('compiler', messageOf(error), { isError: true });
      return;
    }
    hideNotice('compiler');
    const { length } = this.#problems;
    setStatus(length === 1 ? '1 type error' : `${length || 'No'} type errors`);
    this.#problemList.clear();
    for (const problem of this.#problems) {
      this.#problemList.add({ level: 'error', text: problem.text, place: problem }, problem.detail);
    }
    this.#paint();
    this.#paintMarks();
  }

  #paint(): void {
    const { files } = this.#workspace;
    const all = { ...this.#references, ...files };
    const tabs = [...new Set([...Object.keys(files), ...Object.keys(this.#references)])].map(
      (name) => ({
        name,
        isReference: !(name in files),
        hasProblems: this.#problems.some(({ file }) => file === name),
      }),
    );
    const [name, text] = [this.#current, all[this.#current]];
    this.#tabs.setTabs(tabs, name);
    part('code').classList.toggle('pg-reading', !(name in files));
    if (this.#editor) this.#editor.show(name, text, !(name in files));
    else if (this.#listing.textContent !== text) this.#listing.textContent = text;
  }

  #paintMarks(): void {
    this.#editor?.showProblems(this.#problems);
    this.setFailure(this.#failure);
  }
}

function setStatus(text: string): void {
  part('status').textContent = text;
}
