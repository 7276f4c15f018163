import type { Translator } from 'slotkit';
import type { FileDrop } from '../common/file-drop.js';
import type { Assets } from './assets.js';
import type { SoundPlayer } from './audio/sound-player.js';
import type { GameController } from './game-controller.js';
import type { LevelController } from './level-controller.js';
import type { PlayController } from './play-controller.js';
import type { Records } from './records.js';
import type { Cabinet } from './view/cabinet.js';

/** The objects that make one game. The element builds them, and `wire()` joins them. */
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
