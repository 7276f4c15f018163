import type { PageWatcher, Translator, Widget } from 'slotkit';
import { GameActions } from './actions.js';
import { Assets } from './assets.js';
import { Autosaver } from './controllers/autosaver.js';
import { GameController } from './controllers/game-controller.js';
import { GameStorage } from './controllers/game-storage.js';
import { LevelController } from './controllers/level-controller.js';
import { PlayController } from './controllers/play-controller.js';
import { PreferencesController } from './controllers/preferences-controller.js';
import { ProgressGuard } from './controllers/progress-guard.js';
import { WinRecorder } from './controllers/win-recorder.js';
import { GameView } from './view/game-view.js';
import { SoundPlayer } from './view/sound-player.js';
import { strings } from './view/strings.js';

/** The objects that make one game. `wire()` joins them. */
export interface GameObjects {
  readonly translator: Translator;
  readonly page: PageWatcher;
  readonly actions: GameActions;
  readonly assets: Assets;
  readonly storage: GameStorage;
  readonly preferences: PreferencesController;
  readonly game: GameController;
  readonly levels: LevelController;
  readonly play: PlayController;
  readonly guard: ProgressGuard;
  readonly autosaver: Autosaver;
  readonly wins: WinRecorder;
  readonly sound: SoundPlayer;
  readonly view: GameView;
}

/** Builds them as children of the element, named for the inspector. */
export function createObjects(
  element: Widget,
  translator: Translator,
  page: PageWatcher,
): GameObjects {
  const actions = new GameActions(translator.use(strings), element);
  const assets = new Assets(element);
  const storage = new GameStorage(element);
  const game = new GameController(element);
  const levels = new LevelController(game, assets, element);
  const view = new GameView(translator, actions, assets, element);
  const named = {
    storage,
    game,
    levels,
    preferences: new PreferencesController(storage, element),
    play: new PlayController(element),
    guard: new ProgressGuard(game, levels, element),
    autosaver: new Autosaver(storage, levels, element),
    wins: new WinRecorder(storage, levels, element),
    sound: new SoundPlayer(assets, element),
  };
  for (const [name, object] of Object.entries(named)) object.objectName = name;
  return { ...named, translator, page, actions, assets, view };
}
