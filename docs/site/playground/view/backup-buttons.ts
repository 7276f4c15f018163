import { FileDialog, htmlNode } from 'slotkit';
import { messageOf } from '../program.js';
import { readBackup, restore, writeBackup, type Programs } from '../work/backup.js';
import { announceStorage, askToPersist, settings } from '../work/storage.js';

const FILE_NAME = 'slotkit-work.json';

const some = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? '' : 's'}`;

async function restoreFile(file: File): Promise<string> {
  const backup = await readBackup(file);
  const replaced = restore(settings, backup);
  askToPersist();
  announceStorage();
  const programs = some(Object.keys(backup.programs).length, 'program');
  const kept = replaced > 0 ? ' What they replace is kept under My work, in each playground.' : '';
  return `Restored ${programs} and ${some(backup.solved.length, 'solved exercise')}.${kept}`;
}

interface Host {
  /** Work that the storage has not taken. */
  readonly unsaved?: () => Programs;
  readonly restored?: () => void;
}

/** Saves all work and progress as one file, and restores them from one. */
export function backupButtons({ unsaved, restored }: Host = {}): HTMLElement {
  const button = (text: string): HTMLElement =>
    htmlNode('button', { type: 'button', class: 'quiet' }, text);
  const [save, open] = [button('Save all to a file'), button('Restore from a file')];
  const status = htmlNode('p', { role: 'status' });

  function say(text: string, isProblem = false): void {
    status.textContent = text;
    status.classList.toggle('pg-error', isProblem);
  }

  save.onclick = () => {
    FileDialog.saveFileContent(writeBackup(settings, unsaved?.()), FILE_NAME);
    say(`${FILE_NAME} goes to your downloads.`);
  };
  open.onclick = async () => {
    const file = await FileDialog.getOpenFileName(null, '', '', 'Saved work (*.json)');
    if (!file) return;
    try {
      say(await restoreFile(file));
      restored?.();
    } catch (error) {
      say(`${file.name} cannot be restored. ${messageOf(error)}`, true);
    }
  };
  const why =
    'Your work and progress are in this browser alone, which may clear them. Save them as one file to keep, move or hand in.';
  return htmlNode('div', { class: 'pg-backup' }, htmlNode('p', {}, why), save, open, status);
}
