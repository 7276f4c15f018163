// "My work": the other versions of this program, and the file with all work and progress.
import { htmlNode } from 'slotkit';
import { messageOf, type Program } from '../program.js';
import type { Version } from '../work/versions.js';
import type { Workspace } from '../work/workspace.js';
import { backupButtons } from './backup-buttons.js';
import { showDialog } from './dialog.js';

const TITLES = { work: 'Your edits', reset: 'Before a Reset', kept: 'Put aside' };
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const titleOf = ({ kind, link, time }: Version): string =>
  `${TITLES[kind]}${link && ' of a shared link'}${time ? `, ${WHEN.format(time)}` : ''}`;

/** The last line that a version has and the program in the editor has not, to know it by. */
function sampleOf({ program: { files } }: Version, current: Program): string {
  const lines = Object.entries(files).flatMap(([name, text]) => {
    const known = new Set(name in current.files ? current.files[name].split('\n') : []);
    return text.split('\n').filter((line) => /\w/.test(line) && !known.has(line));
  });
  return (lines.at(-1)?.trim() ?? Object.keys(files).join(', ')).slice(0, 100);
}

export function showWorkDialog(workspace: Workspace, run: () => void): void {
  const list = htmlNode('ul', { class: 'pg-versions' });
  const status = htmlNode('span', { role: 'alert', class: 'pg-error' });

  function use(version: Version): void {
    try {
      workspace.replace(version.program);
      dialog.close();
      run();
    } catch (error) {
      status.textContent = messageOf(error);
    }
  }

  function row(version: Version): HTMLElement {
    const title = titleOf(version);
    const button = (text: string): HTMLElement =>
      htmlNode('button', { type: 'button', 'aria-description': title }, text);
    const [open, remove] = [button('Open'), button('Delete')];
    open.onclick = () => use(version);
    // The row stays until the dialog closes, so that a slip can be undone.
    remove.onclick = () => {
      const isDeleted = item.classList.toggle('pg-deleted');
      remove.textContent = isDeleted ? 'Keep' : 'Delete';
      workspace.setVersionKept(version, !isDeleted);
    };
    const sample = htmlNode('code', {}, sampleOf(version, workspace.program));
    const item = htmlNode('li', {}, htmlNode('span', {}, title, sample), open, remove);
    return item;
  }

  function showVersions(): void {
    const none = 'None yet. What Reset replaces, and your edits of shared links, are listed here.';
    const rows = workspace.otherVersions.map(row);
    list.replaceChildren(...(rows.length > 0 ? rows : [htmlNode('li', {}, none)]));
  }

  const before = workspace.program;
  const backup = backupButtons({
    unsaved: () => workspace.unsavedWork,
    restored() {
      showVersions();
      if (workspace.program !== before) dialog.addEventListener('close', run);
    },
  });
  showVersions();
  const heading = htmlNode('h3', {}, 'Other versions of this program');
  const dialog = showDialog('My work', status, backup, heading, list);
}
