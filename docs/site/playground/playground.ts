// The script of every page that has a playground. It makes the parts, and connects them.
import { connect } from 'slotkit';
import { isShortcut } from '../client/typing.js';
import { Compiler } from './compiler/compiler.js';
import { storedIdOf } from './former-ids.js';
import type { PageData } from './page-data.js';
import { MAIN, messageOf, type Program } from './program.js';
import { Runner } from './runner.js';
import { CodePane } from './view/code-pane.js';
import { wireFileCommands } from './view/file-commands.js';
import { wireExercises, wireListings } from './view/lesson-text.js';
import { attempt, hideNotice, showNotice } from './view/notice.js';
import { part, showPane } from './view/part.js';
import { wireProgramMenu } from './view/program-menu.js';
import { wireProgress } from './view/progress.js';
import { ResultPane } from './view/result-pane.js';
import { wireSplitter } from './view/splitter.js';
import { wireToolBar } from './view/tool-bar.js';
import { fingerprintOf, formerFingerprintOf, fromHash, hasProgram } from './work/link.js';
import { askToPersist, settings, watchStorage, workOn } from './work/storage.js';
import { moveVersions } from './work/versions.js';
import { Workspace } from './work/workspace.js';

const FROM_A_LINK =
  'This code came in a link, and anyone may have written it. It runs once you say so.';

const data = JSON.parse(part('data').textContent) as PageData;
const original: Program = { files: data.files, entry: MAIN };
const ownId = storedIdOf(data.id);
const root = part('root');

connect(settings, 'problemFound', settings, ({ kind, key }) => {
  if (kind === 'blocked' || key.split('#')[0] !== workOn(ownId).key) return;
  const why = kind === 'newer' ? 'comes from a newer version of the site' : 'is damaged';
  showNotice('stored', `The work that was stored here ${why}. It is kept, but cannot be opened.`, {
    isError: true,
  });
});

const workspace = new Workspace(settings, ownId, original);
const compiler = new Compiler(data);
const code = new CodePane(workspace, compiler, data.references);
const result = new ResultPane();
const runner = new Runner(data, compiler, result);
/** The part of the address that holds the open program, if a link brought it. */
let sharedHash = '';

function run(): void {
  const { program } = workspace;
  attempt(async () => {
    if (!(await result.mayEnd())) return;
    hideNotice('solution');
    part('run').classList.remove('pg-stale');
    await runner.run(program);
  });
}

/** A solution runs on the lesson's own files, and leaves the learner's as they are. */
async function runSolution(entry: string): Promise<void> {
  if (!(await result.mayEnd())) return;
  showNotice('solution', `This is ${entry} running. Your code is as you left it.`, {
    buttons: { 'Run mine': run },
  });
  const files = { ...data.files, ...data.solutions };
  await runner.run({ files, entry }, files);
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

function runFile(file: string): boolean {
  if (file in data.solutions) {
    attempt(() => runSolution(file));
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
    const [program, id] = [await fromHash(hash), `${ownId}#${fingerprintOf(hash)}`];
    if (hash !== location.hash) return;
    moveVersions(settings, `${ownId}#${formerFingerprintOf(hash)}`, id);
    workspace.open(id, program);
    sharedHash = hash;
    if (root.dataset.kind === 'embed') return;
    showNotice('link', 'This program came in a link. Your own work is kept apart.', {
      buttons: { 'Make it mine': adoptLink, 'Back to mine': leaveLink },
    });
  } catch (error) {
    showNotice('link', `The link cannot be opened. ${messageOf(error)}`, { isError: true });
  }
}

function leaveLink(): void {
  history.pushState(null, '', location.pathname + location.search);
  void followAddress();
}

function adoptLink(): void {
  const own = new Workspace(settings, ownId, original);
  own.replace(workspace.program);
  if (own.isUnsaved) throw new Error('It cannot be made yours, because it could not be stored.');
  leaveLink();
}

async function followAddress(): Promise<void> {
  const { hash } = location;
  hideNotice('link');
  if (sharedHash) workspace.open(ownId, original);
  sharedHash = '';
  if (hasProgram(hash)) await openLink(hash);
  // A later address is being followed.
  if (hasProgram(hash) && hash !== location.hash) return;
  const enlarge = root.querySelector<HTMLAnchorElement>('#pg-enlarge');
  if (enlarge) enlarge.hash = sharedHash;
  const isCompiled = compiler.hasCompiled(workspace.files);
  if (sharedHash) {
    void code.loadEditor();
    if (await result.mayEnd()) runner.hold(FROM_A_LINK);
    return;
  }
  if (!isCompiled) {
    // The lesson's own program fills the wait for the compiler.
    if (!result.hasUnsavedWork) await runner.run(original).catch(() => undefined);
    void code.loadEditor();
  }
  if (!sharedHash) run();
}

connect(result.console, 'placeChosen', code, 'goTo');
connect(result, 'failureChanged', code, 'setFailure');
connect(workspace, 'changed', result, () => part('run').classList.add('pg-stale'));
connect(workspace, 'changed', workspace, () => workspace.isChanged && askToPersist());
connect(workspace, 'saveProblemChanged', code, (why) => {
  if (!why) hideNotice('unsaved');
  else
    showNotice(
      'unsaved',
      `Your changes are not being kept: ${why}. Use My work, Share or Download before you leave.`,
      { isError: true },
    );
});

part('run').onclick = part('idle-run').onclick = runAndShow;
root.addEventListener('keydown', (event) => {
  if (!isShortcut(event, 'Enter') && !isShortcut(event, 'S')) return;
  event.preventDefault();
  runAndShow();
});
addEventListener('hashchange', () => {
  // An anchor of the lesson leaves the program as it is.
  const isAnchor = location.hash !== '' && !hasProgram(location.hash);
  if (!isAnchor && location.hash !== sharedHash) void followAddress();
});
addEventListener('beforeunload', (event) => {
  if (workspace.isUnsaved || result.hasUnsavedWork) event.preventDefault();
});
watchStorage(() => workspace.refresh());

wireToolBar(data, workspace, run);
wireFileCommands(workspace, code, runner, run);
wireProgress();
wireSplitter();
wireProgramMenu();
wireListings(showFile, runFile);
wireExercises(
  workspace,
  (exercise) => {
    if (!result.hasUnsavedWork) run();
    return runner.check(workspace.program, exercise);
  },
  (place) => code.goTo(place),
);
void followAddress();
if (root.dataset.kind === 'page') void code.loadEditor();
