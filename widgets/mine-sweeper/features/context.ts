// What the features share. It loads with the first of them.
import { connect } from 'slotkit';
import { MineSweeper } from '../mine-sweeper.js';
import type { GameParts } from '../wiring.js';
import { createFeatureActions, type FeatureActions } from './actions.js';
import { RecordsController } from './records/records-controller.js';
import { readPageSettings } from './storage/page-settings.js';
import { Store } from './storage/store.js';
import { Notices } from './view/notices.js';
import { Spotlight } from './view/spotlight.js';
import type { FeatureTr } from './view/strings.js';
import { Wording } from './view/wording.js';

/** What the wiring of every feature has at hand. */
export interface Context extends GameParts {
  readonly actions: GameParts['actions'] & FeatureActions;
  readonly store: Store;
  readonly records: RecordsController;
  readonly notices: Notices;
  readonly spotlight: Spotlight;
  readonly wording: Wording;
  readonly tr: FeatureTr;
}

const contexts = new WeakMap<MineSweeper, Context>();

export function contextOf(element: MineSweeper): Context {
  const context = contexts.get(element) ?? createContext(MineSweeper.partsOf(element));
  contexts.set(element, context);
  return context;
}

function createContext(parts: GameParts): Context {
  const { element, game, view, loader } = parts;
  const wording = new Wording(parts.translator);
  const { tr } = wording;
  const actions = { ...parts.actions, ...createFeatureActions(tr, element) };
  const store = new Store(readPageSettings(element, parts.attributes()), game);
  const records = new RecordsController(store);
  const notices = new Notices(view, tr);
  const spotlight = new Spotlight(view);

  connect(notices, 'dialogOpened', game.clock, 'hold');
  connect(notices, 'dialogClosed', game.clock, 'release');
  connect(game.dealer, 'becameAssisted', notices, function sayAssisted() {
    notices.sayAssisted();
  });
  for (const change of ['boardReset', 'cellsChanged'] as const) {
    connect(game, change, notices, 'clear');
    connect(game, change, spotlight, 'clear');
  }
  connect(game, 'moveUndone', spotlight, 'clear');

  actions.goBack.setVisible(false);
  connect(actions.overlay, 'toggled', loader, loader.slot('hints', 'setOverlay'));
  connect(actions.replay, 'triggered', loader, loader.slot('replay', 'replayGame'));
  return { ...parts, actions, store, records, notices, spotlight, wording, tr };
}
