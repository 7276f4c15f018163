import { BaseObject, Signal } from 'slotkit';
import { arrival } from './assets.js';
import type * as features from './features/index.js';
import type { GameObjects } from './game-objects.js';
import type { Problem } from './problems.js';
import { strings } from './view/strings.js';

/** Stands in for the features, which load on first use. One that fails is tried again at its next. */
export class FeatureLoader extends BaseObject {
  static override className = 'FeatureLoader';

  /** A feature is about to open. */
  readonly arrived = new Signal(this);
  readonly problemFound = new Signal<Problem>(this);

  constructor(
    private readonly objects: GameObjects,
    parent: BaseObject,
  ) {
    super(parent);
  }

  /** Resolves to whether the feature's code has arrived. */
  async open(name: keyof typeof features | 'editor'): Promise<boolean> {
    const { game, view } = this.objects;
    game.pause();
    const code =
      name === 'editor'
        ? import('./features/editor/build-editor.js').then(({ showEditor }) => showEditor)
        : import('./features/index.js').then((all) => all[name]);
    const show = await arrival(code).catch((cause: unknown) => {
      this.problemFound.emit({ code: 'partMissing', cause });
    });
    if (show && view.isVisible && !view.isCovered) {
      this.arrived.emit();
      show(this.objects);
    }
    return show !== undefined;
  }

  /** Without its dialogs, as in a page opened as a file, the game lets the browser ask. */
  async confirm(): Promise<void> {
    const { guard, translator } = this.objects;
    if (await this.open('confirm')) return;
    if (confirm(translator.use(strings)(`${guard.atStake ?? 'game'}AtStake`))) guard.proceed();
  }
}
