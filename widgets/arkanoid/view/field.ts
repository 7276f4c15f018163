import { Widget } from 'slotkit';
import type { GameEvent } from '../engine/events.js';
import { BLOCK_POINTS, type Game } from '../engine/game.js';
import type { LevelCard } from '../state.js';
import { BlockLayer } from './blocks.js';
import styles from './field.css?inline';
import { cssUrl } from './look.js';
import { Paddle } from './paddle.js';
import { SparkLayer } from './sparks.js';
import { SpriteLayer } from './sprite.js';
import { Ball, Prize, Shot } from './sprites.js';
import type { GameTr } from './strings.js';

/** Shows a level in play. It only reads the game; `PlayerInput` hears the player. */
export class Field extends Widget {
  static override className = 'Field';
  static override styles = styles;

  readonly #blocks = new BlockLayer(this);
  readonly #sparks = new SparkLayer(this);
  readonly #shots = new SpriteLayer(Shot, this);
  readonly #prizes = new SpriteLayer(Prize, this);
  readonly #paddle = new Paddle(this);
  readonly #balls = new SpriteLayer(Ball, this);
  #game: Game | undefined;

  constructor(tr: GameTr, parent: Widget) {
    super(parent);
    this.setFocusPolicy('StrongFocus');
    // A screen reader passes the arrow keys on to an application.
    this.setAccessibleRole('application');
    this.setAccessibleName(() => tr('field'));
  }

  /** The shared picture shows where there is none, or where it fails to load. */
  showLevel({ background }: LevelCard): void {
    this.style.setProperty('--backdrop', background ? cssUrl(background) : 'none');
  }

  buildScene(game: Game): void {
    this.#game = game;
    this.#blocks.build(game.scene);
  }

  showFrame(game: Game): void {
    this.#paddle.follow(game);
    this.#balls.follow(game.balls);
    this.#prizes.follow(game.capsules);
    this.#shots.follow(game.shots);
  }

  showHappening(event: GameEvent): void {
    if (!this.#game) return;
    const { scene, paddle } = this.#game;
    if ('block' in event) this.#blocks.follow(event.block);
    if (event.type === 'blockDestroyed') {
      const { color } = event.block.kind;
      this.#sparks.flash({ look: 'shards', ...scene.centerOf(event.block), size: 110, color });
    } else if (event.type === 'explosion') {
      this.#sparks.flash({ look: 'blast', x: event.x, y: event.y, size: 2 * event.radius });
    } else if (event.type === 'scoreChanged' && event.points > BLOCK_POINTS) {
      const text = `+${event.points}`;
      this.#sparks.flash({ look: 'points', x: paddle.x, y: paddle.top - 30, size: 100, text });
    } else if (event.type === 'lifeLost') {
      this.#sparks.flash({ look: 'blast', x: paddle.x, y: paddle.bottom, size: 160 });
    }
  }

  protected override showEvent(): void {
    this.part.add('field');
  }
}
