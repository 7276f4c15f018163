// The buttons above the playground, but for Run.
import { connect, FileDialog } from 'slotkit';
import { fetchFile } from '../fetch-file.js';
import type { PageData } from '../page-data.js';
import { isEntry, isSameProgram, MAIN } from '../program.js';
import { toHash } from '../work/link.js';
import type { Workspace } from '../work/workspace.js';
import { attempt } from './notice.js';
import { part, showPane } from './part.js';
import { showShareDialog } from './share-dialog.js';
import { showWorkDialog } from './work-dialog.js';

async function download({ id, urls, references }: PageData, workspace: Workspace): Promise<void> {
  const [{ zipProject }, response] = await Promise.all([
    import('../work/project.js'),
    fetchFile(urls.tarball, 'The package'),
  ]);
  const lastPart = (path: string): string => path.replace(/.*\//, '');
  const name = `slotkit-${lastPart(id)}`;
  const tarball = {
    name: lastPart(urls.tarball),
    bytes: new Uint8Array(await response.arrayBuffer()),
  };
  FileDialog.saveFileContent(
    zipProject(name, workspace.program, references, tarball),
    `${name}.zip`,
  );
}

export function wireToolBar(data: PageData, workspace: Workspace, run: () => void): void {
  const [reset, entries] = [part('reset'), part('entry') as HTMLSelectElement];

  function paint(): void {
    const { canUndoReset, isChanged, files, program } = workspace;
    reset.textContent = canUndoReset ? 'Undo reset' : 'Reset';
    reset.ariaDisabled = String(!canUndoReset && !isChanged);
    const { length } = workspace.otherVersions;
    part('work').dataset.versions = length > 0 ? String(length) : '';
    const names = Object.keys(files).filter(isEntry);
    entries.hidden = names.length < 2;
    entries.replaceChildren(
      ...names.map((name) => new Option(name, name, false, name === program.entry)),
    );
  }

  /** The second click of a double click would undo a Reset, or download twice. */
  function onClick(name: string, task: () => unknown): void {
    part(name).onclick = ({ detail }) => {
      if (detail < 2) attempt(task);
    };
  }

  onClick('reset', () => {
    if (workspace.canUndoReset) workspace.undoReset();
    else workspace.reset();
    run();
  });
  onClick('share', async () => {
    const isOriginal = isSameProgram(workspace.program, { files: data.files, entry: MAIN });
    showShareDialog(data, isOriginal ? '' : await toHash(workspace.program));
  });
  onClick('work', () => showWorkDialog(workspace, run));
  onClick('download', () => download(data, workspace));
  entries.onchange = () => {
    workspace.setProgram({ ...workspace.program, entry: entries.value });
    run();
  };
  for (const pane of ['code', 'result'] as const)
    part(`show-${pane}`).onclick = () => showPane(pane);
  connect(workspace, 'changed', workspace, paint);
  connect(workspace, 'versionsChanged', workspace, paint);
  paint();
}
