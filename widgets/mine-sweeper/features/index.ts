// All that goes beyond the plain game. This is the one part that loads on first use.
import type { PageSettings } from '../attributes.js';
import type { Session } from '../controllers/session.js';
import type { Size } from '../engine/grid.js';
import type { Hint } from '../model.js';
import type { GameParts } from '../wiring.js';
import { createFeatureActions } from './actions.js';
import { wireDialogs } from './dialogs/wiring.js';
import { FilesController } from './files/files-controller.js';
import { wireFiles } from './files/wiring.js';
import { wireHints } from './hints/wiring.js';
import { wireMenu } from './menu/wiring.js';
import { wireNoGuess } from './no-guess/wiring.js';
import { RecordsController } from './records/records-controller.js';
import { wireRecords } from './records/wiring.js';
import { wireReplay } from './replay/wiring.js';
import { Store } from './storage/store.js';
import { wireStorage } from './storage/wiring.js';
import { Notices } from './view/notices.js';
import { Wording } from './view/wording.js';

/** What the plain game may ask for. */
export interface Features {
  followPage(page: PageSettings): void;
  hint(): Promise<Hint | null>;
  review(session: Session): void;
  makeField(): Promise<void>;
  open(source: File | string): Promise<void>;
  showMenu(): void;
  showHelp(): Promise<unknown>;
  showUndo(): void;
  askForSize(): Promise<void>;
  askToGiveUp(size: Size): Promise<void>;
}

export function wireFeatures(parts: GameParts, page: PageSettings): Features {
  const wording = new Wording(parts.translator);
  const { tr } = wording;
  const actions = { ...parts.actions, ...createFeatureActions(tr, parts.element) };
  const store = new Store(page, parts.game);
  const notices = new Notices(parts.view);
  const context = { ...parts, actions, store, notices, wording, tr };
  const records = new RecordsController(store);
  const files = new FilesController(parts.game, records);

  const results = wireRecords(context, records);
  const hints = wireHints(context, results.panel);
  const noGuess = wireNoGuess(context);
  wireFiles(context, files);
  wireReplay(context, files);
  wireStorage(context);
  store.followPage(page);
  return {
    ...wireDialogs(context),
    showMenu: wireMenu(context),
    followPage: (changed) => store.followPage(changed),
    hint: hints.hint,
    review(session) {
      if (results.review(session)) void hints.judge();
    },
    makeField: () => noGuess.makeField(),
    open: (source) => files.open(source),
    showUndo: () => notices.say(() => `${tr('undone')} ${tr('assisted')}`),
  };
}
