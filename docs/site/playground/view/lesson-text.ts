// The controls in a lesson's text: its listings' links, and the exercises' Check buttons.
import { connect } from 'slotkit';
import type { Message } from '../frame/protocol.js';
import { messageOf, type Place } from '../program.js';
import { askToPersist, settings, solved, watchStorage } from '../work/storage.js';
import type { Workspace } from '../work/workspace.js';
import { placeButton } from './message-list.js';
import { showProgress } from './progress.js';
import { headlineOf, withCode } from './text.js';

/** A plain click on a listing's name or on its Run stays in the page, if the handler says so. */
export function wireListings(
  show: (file: string) => boolean,
  run: (file: string) => boolean,
): void {
  for (const link of document.querySelectorAll<HTMLElement>('.listing figcaption a')) {
    const file = link.closest<HTMLElement>('.listing')?.dataset.file ?? '';
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      if ((link.matches('.run') ? run : show)(file)) event.preventDefault();
    };
  }
}

const SOLVED_IN_LINK =
  'The shared program solves it. Your progress counts only your own work on this lesson.';

export function wireExercises(
  workspace: Workspace,
  check: (exercise: number) => Promise<Message | undefined>,
  goTo: (place: Place) => void,
): void {
  for (const row of document.querySelectorAll<HTMLElement>('.check')) {
    const [button, verdict] = row.children as Iterable<HTMLElement>;
    const exercise = Number(row.dataset.exercise);

    function show(state: string, text: string, place?: Place): void {
      row.dataset.state = state;
      verdict.replaceChildren(...withCode(text));
      if (place)
        verdict.append(
          ' ',
          placeButton(place, () => goTo(place)),
        );
    }

    function showStored(): void {
      const isSolved = settings.load(solved(workspace.id, exercise));
      if (!row.dataset.state && isSolved) show('solved', 'Solved.');
    }
    showStored();
    watchStorage(showStored);
    connect(workspace, 'opened', workspace, () => {
      show('', '');
      showStored();
    });

    button.onclick = async () => {
      if (row.dataset.state === 'checking') return;
      const { id, isShared } = workspace;
      show('checking', 'Checking…');
      const wrong = await check(exercise).catch((error: unknown): Message => ({
        level: 'error',
        text: messageOf(error),
      }));
      // The program may have taken the focus into the check's frame, which is gone.
      if (document.activeElement === document.body) button.focus({ preventScroll: true });
      if (id !== workspace.id) return;
      if (wrong) {
        // The console has all of an error.
        show('unsolved', wrong.place ? headlineOf(wrong.text) : wrong.text, wrong.place);
        return;
      }
      if (isShared) {
        show('shared', SOLVED_IN_LINK);
        return;
      }
      askToPersist();
      const problem = settings.store(solved(id, exercise), true);
      show(
        'solved',
        problem ? 'Solved, but the browser could not store your progress.' : 'Solved.',
      );
      showProgress();
    };
  }
}
