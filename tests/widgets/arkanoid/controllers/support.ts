import { connect } from 'slotkit';
import { onTestFinished } from 'vitest';
import { Assets } from '../../../../widgets/arkanoid/assets.js';
import { Autosaver } from '../../../../widgets/arkanoid/controllers/autosaver.js';
import { GameController } from '../../../../widgets/arkanoid/controllers/game-controller.js';
import { GameStorage } from '../../../../widgets/arkanoid/controllers/game-storage.js';
import { LevelController } from '../../../../widgets/arkanoid/controllers/level-controller.js';
import { PlayController } from '../../../../widgets/arkanoid/controllers/play-controller.js';
import { ProgressGuard } from '../../../../widgets/arkanoid/controllers/progress-guard.js';
import { WinRecorder } from '../../../../widgets/arkanoid/controllers/win-recorder.js';
import { Bot } from '../../../../widgets/arkanoid/engine/bot/bot.js';

/** A game's controllers with no view. Two that are given one storage are two tabs. */
export async function openTab(list, storage = new GameStorage()) {
  const game = new GameController();
  onTestFinished(() => game.destroy());
  const levels = new LevelController(game, new Assets(game), game);
  const play = new PlayController(game);
  const guard = new ProgressGuard(game, levels, game);
  const autosaver = new Autosaver(storage, levels, game);
  const wins = new WinRecorder(storage, levels, game);
  const [problems, questions] = [[], []];
  connect(game, 'sceneBuilt', play, 'setGame');
  connect(game, 'statusChanged', play, 'setStatus');
  connect(play, 'happened', game, 'follow');
  connect(game, 'levelStarted', autosaver, 'save');
  connect(game, 'levelCleared', autosaver, 'save');
  connect(game, 'begun', autosaver, 'begin');
  connect(game, 'ended', wins, 'record');
  connect(game, 'ended', autosaver, 'finish');
  connect(levels, 'abandoned', autosaver, 'giveUp');
  connect(autosaver, 'roomNeeded', game, (problem) => problems.push(problem));
  connect(levels, 'problemFound', game, (problem) => problems.push(problem));
  connect(guard, 'confirmationNeeded', game, () => questions.push(guard.atStake));

  /** Waits for the level that `command` starts. */
  const starting = (command) =>
    new Promise((resolve) => {
      connect(game, 'levelStarted', game, resolve, { singleShot: true });
      command();
    });

  /** Plays until the level is cleared or, with `dodge`, until the game is lost. */
  function finish({ dodge = false } = {}) {
    const bot = new Bot();
    while (['ready', 'playing'].includes(game.status)) {
      const { x } = play.game.balls[0];
      play.aim(dodge ? (x < 400 ? 800 : 0) : (bot.decide(play.game).targetX ?? x));
      play.launch();
      play.advance(1000 / 60);
    }
  }

  async function advance() {
    finish();
    await starting(() => levels.nextLevel());
  }

  levels.setSeed('test');
  await starting(() => levels.playList(list));
  const tools = { problems, questions, starting, finish, advance };
  return { game, levels, play, guard, autosaver, wins, storage, ...tools };
}
