import { Widget } from 'slotkit';
import type { Block as BlockModel } from '../engine/block-kinds.js';
import type { Box } from '../engine/flight.js';
import type { Scene } from '../engine/scene.js';
import styles from './blocks.css?inline';
import { units } from './sprite.js';

export class Block extends Widget {
  static override className = 'Block';

  readonly #model: BlockModel;
  readonly #box: Box;

  constructor(model: BlockModel, box: Box, parent: Widget) {
    super(parent);
    this.#model = model;
    this.#box = box;
  }

  protected override showEvent(): void {
    const { left, top, right, bottom } = this.#box;
    this.part.add('block');
    this.dataset.kind = this.#model.name;
    this.style.setProperty('--color', this.#model.kind.color);
    Object.assign(this.style, {
      left: units(left),
      top: units(top),
      width: units(right - left),
      height: units(bottom - top),
    });
  }

  protected override paintEvent(): void {
    const { kind, hitsLeft, hidden } = this.#model;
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

  /** By row, then column, like the scene's own. */
  #blocks: (Block | null)[][] = [];

  build(scene: Scene): void {
    for (const block of this.childWidgets) block.destroy();
    this.#blocks = scene.blocks.map((row) =>
      row.map((model) => model && new Block(model, scene.boxOf(model), this)),
    );
  }

  /** Shows a block's damage, or removes it if it is knocked out. */
  follow({ row, col, hitsLeft }: BlockModel): void {
    const block = this.#blocks[row][col];
    block?.update();
    if (hitsLeft > 0) return;
    block?.destroy();
    this.#blocks[row][col] = null;
  }
}
