import { Widget } from 'slotkit';
import { FIELD_WIDTH } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import { PADDLE_HEIGHT, PADDLE_TOP, PADDLE_WIDTH } from '../engine/paddle.js';
import { units } from './sprite.js';

/** The scoop, with the tug that pushes it. */
export class Paddle extends Widget {
  static override className = 'Paddle';

  #game: Game | undefined;

  follow(game: Game): void {
    this.#game = game;
    this.update();
  }

  protected override showEvent(): void {
    this.part.add('paddle');
    this.style.top = units(PADDLE_TOP);
    this.style.height = units(PADDLE_HEIGHT);
  }

  protected override paintEvent(): void {
    const { x = FIELD_WIDTH / 2, width = PADDLE_WIDTH } = this.#game?.paddle ?? {};
    const { weapon, sticky } = this.#game?.activePrizes.traits ?? {};
    this.style.width = units(width);
    this.style.transform = `translateX(${units(x - width / 2)})`;
    this.toggleAttribute('data-sticky', sticky === true);
    if (this.dataset.weapon !== (weapon ?? '')) this.dataset.weapon = weapon ?? '';
  }
}
