import { BaseObject, type Widget } from 'slotkit';
import { fire } from '../common/fire.js';
import type { GameResult } from './model.js';

/** Turns the game's signals into the DOM events that the page hears. */
export class PageReporter extends BaseObject {
  static override className = 'PageReporter';

  constructor(private readonly element: Widget) {
    super(element);
  }

  reportStart(): void {
    fire(this.element, 'mines-start');
  }

  reportEnd(result: GameResult): void {
    fire(this.element, 'mines-end', result);
  }

  reportClose(): void {
    fire(this.element, 'mines-close');
  }

  reportProblem(problem: string): void {
    const message = `<mine-sweeper>: ${problem}`;
    console.warn(message);
    // Later, so that the script that has just made the element can still add its listener.
    queueMicrotask(() => fire(this.element, 'mines-error', { message }));
  }
}
