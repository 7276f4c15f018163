// The script of every page that has a playground. It makes the parts, and connects them.
import { connect } from 'slotkit';
import { Compiler } from './compiler/compiler.js';
import './course.js';
import type { PageData } from './page-data.js';
import { MAIN, messageOf, type Program } from './program.js';
import { Runner } from './runner.js';
import { CodePane } from './view/code-pane.js';
import { wireFileCommands } from './view/file-commands.js';
import { wireExercises, wireListings } from './view/lesson-text.js';
import { attempt, hideNotice, showNotice } from './view/notice.js';
import { part, showPane } from './view/part.js';
import { wireProgramMenu } from './view/program-menu.js';
import { ResultPane } from './view/result-pane.js';
import { wireSplitter } from './view/splitter.js';
import { wireToolBar } from './view/tool-bar.js';
import { fingerprintOf, fromHash, hasProgram } from './work/link.js';
import { settings, watchStorage } from './work/storage.js';
import { Workspace } from './work/workspace.js';

const data = JSON.parse(part('data').textContent) as PageData;
const original: Program = { files: data.files, entry: MAIN };
const root = part('root');

connect(settings, 'problemFound', settings, ({ kind, key }) => {
  if (kind === 'blocked' || !key.startsWith('work/')) return;
  const why = kind === 'newer' ? 'comes from a newer version of the site' : 'is damaged';
  showNotice('stored', `The work that was stored here ${why}. It is kept, but cannot be opened.`, {
    isError: true,
  });
});

const workspace = new Workspace(settings, data.id, original);
const compiler = new Compiler(data);
const code = new CodePane(workspace, compiler, data.references);
const result = new ResultPane();
const runner = new Runner(data, compiler, result);
/** The part of the address that holds the open program, if a link brought it. */
let sharedHash = '';

function run(): void {
  hideNotice('solution');
  part('run').classList.remove('pg-stale');
  attempt(() => runner.run(workspace.program));
}

function runAndShow(): void {
  showPane('result');
  run();
}

function showFile(file: string): boolean {
  if (!(file in { ...workspace.files, ...data.references })) return false;
  code.showFile(file);
  showPane('code');
  root.scrollIntoView({ block: 'nearest' });
  return true;
}

/** A solution runs on the lesson's own files, and leaves the learner's as they are. */
function runFile(file: string): boolean {
  if (file in data.solutions) {
    attempt(() => runner.run({ files: { ...data.files, ...data.solutions }, entry: file }));
    showNotice('solution', `This is ${file} running. Your code is as you left it.`, {
      button: ['Run mine', run],
    });
  } else if (showFile(file)) {
    workspace.setProgram({ ...workspace.program, entry: file });
    run();
  } else {
    return false;
  }
  showPane('result');
  root.scrollIntoView({ block: 'nearest' });
  return true;
}

/** Changes to a shared program are stored apart, so a link never replaces the learner's own work. */
async function openLink(hash: string): Promise<void> {
  try {
    workspace.open(`${data.id}#${fingerprintOf(hash)}`, await fromHash(hash));
    sharedHash = hash;
    if (root.dataset.kind === 'embed') return;
    showNotice('link', 'This program came in a link. Your own work is kept apart.', {
      button: ['Back to mine', leaveLink],
    });
  } catch (error) {
    showNotice('link', `The link cannot be opened. ${messageOf(error)}`, { isError: true });
  }
}

function leaveLink(): void {
  history.pushState(null, '', location.pathname + location.search);
  void followAddress();
}

async function followAddress(): Promise<void> {
  const { hash } = location;
  hideNotice('link');
  if (sharedHash) workspace.open(data.id, original);
  sharedHash = '';
  if (hasProgram(hash)) await openLink(hash);
  const enlarge = root.querySelector<HTMLAnchorElement>('#pg-enlarge');
  if (enlarge) enlarge.hash = sharedHash;
  if (!compiler.hasCompiled(workspace.files)) {
    // The lesson's own program fills the wait for the compiler.
    if (!sharedHash) await runner.run(original).catch(() => undefined);
    void code.loadEditor();
  }
  run();
}

connect(result.console, 'placeChosen', code, 'goTo');
connect(result, 'failureChanged', code, 'setFailure');
connect(workspace, 'changed', result, () => part('run').classList.add('pg-stale'));
connect(workspace, 'saveProblemChanged', code, (why) => {
  if (!why) hideNotice('unsaved');
  else
    showNotice(
      'unsaved',
      `Your changes are not being kept: ${why}. Use Share or Download before you leave.`,
      { isError: true },
    );
});

part('run').onclick = runAndShow;
root.addEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return;
  event.preventDefault();
  runAndShow();
});
addEventListener('hashchange', () => {
  // An anchor of the lesson leaves the program as it is.
  const isAnchor = location.hash !== '' && !hasProgram(location.hash);
  if (!isAnchor && location.hash !== sharedHash) void followAddress();
});
addEventListener('beforeunload', (event) => {
  if (workspace.isUnsaved) event.preventDefault();
});
watchStorage(() => workspace.refresh());

wireToolBar(data, workspace, run);
wireFileCommands(workspace, code, run);
wireSplitter();
wireProgramMenu();
wireListings(showFile, runFile);
wireExercises(
  data.id,
  (exercise) => {
    run();
    return runner.check(workspace.program, exercise);
  },
  (place) => code.goTo(place),
);
void followAddress();
if (root.dataset.kind === 'page') void code.loadEditor();
