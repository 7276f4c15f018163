import type { GameParts } from '../wiring.js';
import type { FeatureActions } from './actions.js';
import type { Store } from './storage/store.js';
import type { Notices } from './view/notices.js';
import type { FeatureTr } from './view/strings.js';
import type { Wording } from './view/wording.js';

/** What the wiring of every feature has at hand. */
export interface Context extends GameParts {
  readonly actions: GameParts['actions'] & FeatureActions;
  readonly store: Store;
  readonly notices: Notices;
  readonly wording: Wording;
  readonly tr: FeatureTr;
}
