// Shows which exercises are solved, on the course page and in each lesson's row of steps.
import { htmlNode } from 'slotkit';
import { storedIdOf } from '../former-ids.js';
import { settings, solved, watchStorage } from '../work/storage.js';

export function wireProgress(): void {
  showProgress();
  watchStorage(showProgress);
}

export function showProgress(): void {
  const lessons = [...document.querySelectorAll<HTMLAnchorElement>('.steps a')].map((link) => {
    const exercises = JSON.parse(link.dataset.exercises ?? '[]') as number[];
    const done = exercises.filter((n) =>
      settings.load(solved(storedIdOf(link.dataset.lesson ?? ''), n)),
    ).length;
    return { link, done, all: exercises.length };
  });
  const rows = [...document.querySelectorAll<HTMLAnchorElement>('.course td a')];
  for (const { link, done, all } of lessons) {
    link.style.setProperty('--done', `${all && (100 * done) / all}%`);
    link.ariaLabel = `${link.title}, ${done} of ${all} solved`;
    const cell = rows.find(({ href }) => href === link.href)?.parentElement;
    cell?.querySelector('.score')?.remove();
    if (all > 0)
      cell?.append(
        htmlNode('span', { class: done === all ? 'score complete' : 'score' }, `${done}/${all}`),
      );
  }

  const panel = document.querySelector('.progress');
  if (!panel) return;
  const [done, all] = (['done', 'all'] as const).map((key) =>
    lessons.reduce((sum, lesson) => sum + lesson[key], 0),
  );
  const next = lessons.find((lesson) => lesson.done < lesson.all)?.link;
  const text = `${done} of ${all} exercises solved`;
  panel.replaceChildren(
    htmlNode('label', {}, text, htmlNode('progress', { value: done, max: all })),
    next
      ? htmlNode(
          'a',
          { class: 'primary', href: next.href },
          done > 0 ? `Go on: ${next.title}` : 'Start the course',
        )
      : '',
  );
}
