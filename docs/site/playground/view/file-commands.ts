// Adding, opening and removing files, and the commands of each kind of file.
import { connect, htmlNode } from 'slotkit';
import { EXTENSIONS, fileTypeOf, openFile, type Change, type Context } from '../file-type.js';
import { MAIN, requireWithinLimits, type Files, type Program } from '../program.js';
import type { Runner } from '../runner.js';
import type { Workspace } from '../work/workspace.js';
import type { CodePane } from './code-pane.js';
import { attempt, hideNotice, showNotice } from './notice.js';
import { part } from './part.js';

/** A browser repeats `dragover` at least this often. */
const DRAG_SILENCE_MS = 600;

const withFiles = ({ files, entry }: Program, added: Files): Program => ({
  files: { ...files, ...added },
  entry: MAIN in added ? MAIN : entry,
});

export function wireFileCommands(
  workspace: Workspace,
  code: CodePane,
  runner: Runner,
  run: () => void,
): void {
  /** Makes a change that the learner can undo until the next edit. */
  function change({ files, entry }: Program, message: string): void {
    requireWithinLimits(files);
    const before = workspace.program;
    workspace.setProgram({ files, entry: entry in files ? entry : MAIN });
    const undo = (): void => {
      workspace.setProgram(before);
      run();
    };
    showNotice('undo', message, { buttons: { Undo: undo } });
  }

  function add({ files, note = '' }: Change, verb: string): void {
    const names = Object.keys(files);
    change(withFiles(workspace.program, files), `${verb} ${names.join(', ')}. ${note}`.trim());
    code.showFile(names[0]);
    run();
  }

  async function contextOf(program: Program): Promise<Context> {
    return { files: program.files, running: await runner.runningFiles(program) };
  }

  async function open(chosen: File[]): Promise<void> {
    let files: Files = {};
    for (const file of chosen) {
      const context = await contextOf(withFiles(workspace.program, files));
      files = { ...files, ...(await openFile(file, context)) };
    }
    if (chosen.length > 0) add({ files }, 'Opened');
  }

  async function showCommands(name: string): Promise<void> {
    part('remove').hidden = name === MAIN || !(name in workspace.files);
    const commands = (await fileTypeOf(name))?.commands ?? [];
    if (name !== code.current) return;
    const buttons = commands.map((command) => {
      const button = htmlNode('button', { type: 'button' }, command.label);
      button.onclick = () =>
        attempt(async () => add(command.run(name, await contextOf(workspace.program)), 'Wrote'));
      return button;
    });
    part('commands').replaceChildren(...buttons);
  }

  connect(workspace, 'changed', code, () => hideNotice('undo'));
  connect(code, 'currentChanged', code, (name) => void showCommands(name));
  part('remove').onclick = () => {
    const name = code.current;
    const kept = Object.entries(workspace.files).filter(([other]) => other !== name);
    attempt(() =>
      change({ ...workspace.program, files: Object.fromEntries(kept) }, `Removed ${name}.`),
    );
    part('new').focus();
  };
  wireNewFile(workspace, code);
  wireOpening((files) => attempt(() => open(files)));
}

function wireNewFile(workspace: Workspace, code: CodePane): void {
  const input = part('name') as HTMLInputElement;
  part('new').onclick = () => {
    input.hidden = false;
    input.value = '';
    input.focus();
  };
  input.onblur = () => (input.hidden = true);
  input.onkeydown = (event) => {
    if (event.key === 'Escape') part('new').focus();
    if (event.key !== 'Enter' || !input.value.trim()) return;
    event.preventDefault();
    const name = input.value.trim().replace(/(\.[jt]s)?$/, '.ts');
    attempt(() => {
      // Not by case alone, because a download may land on a disk that ignores it.
      const taken = Object.keys(workspace.files).find(
        (other) => other.toLowerCase() === name.toLowerCase(),
      );
      if (taken) throw new Error(`There is a file ${taken} already.`);
      requireWithinLimits({ ...workspace.files, [name]: '' });
      workspace.setFiles({ [name]: '' });
      code.goTo({ file: name, line: 1 });
    });
  };
}

function wireOpening(open: (files: File[]) => void): void {
  const picker = htmlNode('input', { type: 'file', multiple: '', accept: EXTENSIONS.join() });
  picker.onchange = () => {
    open([...(picker.files ?? [])]);
    picker.value = '';
  };
  part('open').onclick = () => picker.click();

  // While files are dragged, a cover lies over the frame, which would swallow the drop.
  const cover = part('drop');
  cover.textContent = `Drop a ${EXTENSIONS.join(' or ')} file`;
  let silence: ReturnType<typeof setTimeout> | undefined;
  const follow = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    cover.hidden = event.type === 'drop';
    // A drag that goes into the frame or out of the window just falls silent.
    clearTimeout(silence);
    silence = setTimeout(() => (cover.hidden = true), DRAG_SILENCE_MS);
    if (event.type === 'drop') open([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, follow, true);
}
