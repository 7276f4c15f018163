import { BaseObject, type Translator, type Widget } from 'slotkit';
import { fire } from '../common/fire.js';
import type { Ending, LevelCard, Problem } from './state.js';
import { describeProblem } from './view/problems.js';
import { levelName } from './view/strings.js';

/** Turns the game's signals into the DOM events that the page hears. */
export class PageReporter extends BaseObject {
  static override className = 'PageReporter';

  constructor(
    private readonly element: Widget,
    private readonly translator: Translator,
  ) {
    super(element);
  }

  reportLevel({ level, number }: LevelCard): void {
    const name = levelName(level, this.translator);
    fire(this.element, 'arkanoid-level', { level: number, name });
  }

  reportEnding(ending: Ending): void {
    fire(this.element, 'arkanoid-end', { ...ending });
  }

  reportProblem(problem: Problem): void {
    fire(this.element, 'arkanoid-error', { message: describeProblem(problem, 'en') });
  }

  /** A wrong attribute is for the page's author to mend, so the player is not told. */
  reportMissedLevel(highest: number): void {
    const level = this.element.getAttribute('level')?.trim() ?? '';
    const message = `level="${level}" is no level: use a whole number from 1 to ${highest}.`;
    console.warn(`<arkanoid-game>: ${message}`);
    fire(this.element, 'arkanoid-error', { message });
  }
}
