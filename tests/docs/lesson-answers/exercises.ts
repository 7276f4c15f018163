// Each exercise of the course, with the programs that learners might hand to its check.
import { basename } from 'node:path';
import { exercisesIn, filesIn, lessons } from '../../../docs/site/generator/programs.js';
import { printedPart } from '../../support/lesson-quotes.js';
import { add, vary } from './answer.js';

const ANSWERS = import.meta.glob('./[0-9]*.ts', { eager: true, import: 'default' });

export const exercises = lessons().flatMap(({ folder }) => {
  const lesson = basename(folder);
  const { files: start, solutions, checks } = filesIn(folder);
  const numbers = exercisesIn(folder);
  const printed = (n) => printedPart(solutions[`solution-${n}.ts`]);
  const together = numbers.length > 1 && {
    'all printed solutions together': add(numbers.map(printed).join('\n')),
  };

  return numbers.map((number) => {
    const { right, wrong } = ANSWERS[`./${lesson}.ts`][number];
    const filesOf = (answer) => answer(start, printed(number));
    return {
      lesson,
      number,
      start,
      check: checks[`check-${number}.ts`],
      right: Object.entries({ 'the printed solution': vary(), ...together, ...right }).map(
        ([name, answer]) => ({ name, files: filesOf(answer) }),
      ),
      wrong: Object.entries(wrong).map(([name, [answer, words]]) => ({
        name,
        files: filesOf(answer),
        words,
      })),
    };
  });
});
