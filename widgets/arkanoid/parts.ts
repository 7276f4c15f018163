import type { Translator, Widget } from 'slotkit';
import { FileDrop } from '../common/file-drop.js';
import { Assets } from './assets.js';
import { SoundPlayer } from './audio/sound-player.js';
import { GameController } from './game-controller.js';
import { LevelController } from './level-controller.js';
import { PlayController } from './play-controller.js';
import { Records } from './records.js';
import { Cabinet } from './view/cabinet.js';

/** The objects that make one game. `wire()` joins them. */
export interface Parts {
  readonly translator: Translator;
  readonly assets: Assets;
  readonly records: Records;
  readonly game: GameController;
  readonly levels: LevelController;
  readonly play: PlayController;
  readonly sound: SoundPlayer;
  readonly cabinet: Cabinet;
  readonly fileDrop: FileDrop;
}

export type DialogName =
  'menu' | 'levels' | 'saves' | 'winners' | 'settings' | 'language' | 'about';

/** Builds the parts as children of the element, named for the inspector. */
export function createParts(element: Widget, translator: Translator): Parts {
  const assets = new Assets(element);
  const game = new GameController(element);
  const cabinet = new Cabinet(translator, assets, element);
  const controllers = {
    game,
    levels: new LevelController(game, assets, element),
    play: new PlayController(element),
    records: new Records(element),
    sound: new SoundPlayer(assets, element),
  };
  for (const [name, controller] of Object.entries(controllers)) controller.objectName = name;
  return { ...controllers, translator, assets, cabinet, fileDrop: new FileDrop(cabinet) };
}
