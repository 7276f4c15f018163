import { Widget } from 'slotkit';
import { FIELD_WIDTH } from '../engine/field.js';
import type { Point } from '../engine/flight.js';

/** A length in the field's units, as CSS. It scales with the field, and no script has to run. */
export const units = (length: number): string => `${((100 * length) / FIELD_WIDTH).toFixed(3)}cqw`;

/** A widget that shows one moving thing of the rules. Call `update()` when that has moved. */
export abstract class Sprite<Model extends Point = Point> extends Widget {
  static override className = 'Sprite';

  constructor(
    protected readonly model: Model,
    parent: Widget,
  ) {
    super(parent);
  }

  /** Centres the sprite on its model. A transform costs the browser no layout. */
  protected override paintEvent(): void {
    const { x, y } = this.model;
    this.style.transform = `translate(${units(x)}, ${units(y)}) translate(-50%, -50%)`;
  }

  protected setSize(width: number, height: number): void {
    this.style.width = units(width);
    this.style.height = units(height);
  }
}

/** Keeps one sprite for each thing in a list that changes. */
export class SpriteLayer<Model extends Point> extends Widget {
  static override className = 'SpriteLayer';

  readonly #sprites = new Map<Model, Sprite>();
  readonly #Type: new (model: Model, parent: Widget) => Sprite;

  constructor(Type: new (model: Model, parent: Widget) => Sprite, parent: Widget) {
    super(parent);
    this.#Type = Type;
  }

  follow(models: readonly Model[]): void {
    for (const [model, sprite] of this.#sprites) {
      if (models.includes(model)) continue;
      sprite.destroy();
      this.#sprites.delete(model);
    }
    for (const model of models) {
      const sprite = this.#sprites.get(model);
      if (sprite) sprite.update();
      else this.#sprites.set(model, new this.#Type(model, this));
    }
  }
}
