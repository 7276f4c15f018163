import { Widget } from 'slotkit';
import type { Block as BlockModel } from '../engine/block-kinds.js';
import type { Box } from '../engine/flight.js';
import type { Scene } from '../engine/scene.js';
import styles from './blocks.css?inline';
import { units } from './sprite.js';

export class Block extends Widget {
  static override className = 'Block';

  constructor(
    private readonly model: BlockModel,
    private readonly box: Box,
    parent: Widget,
  ) {
    super(parent);
  }

  protected override showEvent(): void {
    const { left, top, right, bottom } = this.box;
    this.part.add('block');
    this.dataset.kind = this.model.name;
    this.style.setProperty('--color', this.model.kind.color);
    Object.assign(this.style, {
      left: units(left),
      top: units(top),
      width: units(right - left),
      height: units(bottom - top),
    });
  }

  protected override paintEvent(): void {
    const { kind, hitsLeft, hidden } = this.model;
    const isLastHit = hitsLeft === 1 && kind.hits > 2;
    this.dataset.damage = hitsLeft === kind.hits ? 'none' : isLastHit ? 'heavy' : 'light';
    this.toggleAttribute('data-unseen', hidden);
  }
}

/**
 * The blocks of a level. They are placed by hand, as with Qt's `setGeometry()`: the rules decide
 * where each stands, and a layout would place all 1,600 again whenever one breaks.
 */
export class BlockLayer extends Widget {
  static override className = 'BlockLayer';
  static override styles = styles;

  readonly #blocks = new Map<BlockModel, Block>();

  build(scene: Scene): void {
    for (const block of this.childWidgets) block.destroy();
    this.#blocks.clear();
    for (const model of scene.blocks.flat()) {
      if (model) this.#blocks.set(model, new Block(model, scene.boxOf(model), this));
    }
  }

  /** Shows a block's damage, or removes it if it is knocked out. */
  follow(model: BlockModel): void {
    const block = this.#blocks.get(model);
    if (model.hitsLeft > 0) {
      block?.update();
    } else {
      block?.destroy();
      this.#blocks.delete(model);
    }
  }
}
