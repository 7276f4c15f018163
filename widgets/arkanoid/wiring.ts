// The whole game as a wiring diagram. Slots of one signal run in the order written here.
import { connect, connectEvent, fireEvent } from 'slotkit';
import type { ArkanoidGame } from './arkanoid-game.js';
import { FeatureLoader } from './feature-loader.js';
import type { GameObjects } from './game-objects.js';
import type { PlayArea } from './view/play-area.js';
import { explainProblem } from './problems.js';
import { levelName } from './view/strings.js';

export function wire(element: ArkanoidGame, objects: GameObjects): void {
  const features = new FeatureLoader(objects, element);
  wirePlay(objects.view.area, objects);
  wireCommands(objects);
  wireFeatures(features, objects);
  wireProgress(objects);
  wireStorage(element, objects);
  // Last, so that the page hears of a change when the views already show it.
  wirePage(element, features, objects);
}

/** One level, frame by frame. The editor's play-test is wired by this too. */
export function wirePlay(
  area: PlayArea,
  { game, play, preferences, sound }: Pick<GameObjects, 'game' | 'play' | 'preferences' | 'sound'>,
): void {
  const { banner, commands, field, fireButton, frames, input, tray } = area;
  connect(input, 'steered', play, 'steer');
  connect(input, 'aimed', play, 'aim');
  connect(input, 'firingChanged', play, 'setFiring');
  connect(input, 'tapped', commands.launch, 'trigger');
  connect(input, 'left', game, 'pause');
  connect(fireButton, 'pressed', input, 'holdFire');
  connect(fireButton, 'released', input, 'releaseFire');
  // A paused game ignores the launch, and then resumes.
  connect(commands.launch, 'triggered', play, 'launch');
  connect(commands.launch, 'triggered', game, 'resume');
  connect(commands.pause, 'triggered', area, 'takeFocus');
  connect(commands.pause, 'triggered', game, 'togglePause');
  connect(preferences, 'changed', input, 'setPreferences');
  connect(preferences, 'paceChanged', play, 'setPace');

  connect(play, 'framesWanted', frames, 'setActive');
  connect(frames, 'timeout', play, 'advance');
  connect(play, 'happened', field, 'showHappening');
  connect(play, 'happened', tray, 'showHappening');
  connect(play, 'happened', sound, 'playHappening');
  connect(play, 'happened', game, 'follow');
  connect(play, 'advanced', field, 'showFrame');
  connect(play, 'advanced', tray, 'showFrame');
  connect(play, 'advanced', commands, 'showWeapon');

  connect(game, 'sceneBuilt', field, 'buildScene');
  connect(game, 'sceneBuilt', tray, 'clear');
  connect(game, 'sceneBuilt', play, 'setGame');
  connect(game, 'statusChanged', play, 'setStatus');
  connect(game, 'statusChanged', area, 'setStatus');
  connect(game, 'levelStarted', field, 'showLevel');
  connect(game, 'levelStarted', banner, 'showLevel');
}

/** The commands that replace what is on the field go through the guard, which may ask first. */
function wireCommands({ actions, autosaver, game, guard, levels, view }: GameObjects): void {
  connect(actions.newGame, 'triggered', guard, 'newGame');
  connect(actions.playAgain, 'triggered', guard, 'newGame');
  connect(actions.restart, 'triggered', guard, 'restartLevel');
  connect(actions.retry, 'triggered', guard, 'restartLevel');
  connect(actions.reload, 'triggered', guard, 'reloadLevel');
  connect(actions.solidFill, 'triggered', guard, 'playSolidFill');
  connect(actions.mainLevels, 'triggered', guard, 'playList');
  connect(actions.continueFrom, 'triggered', guard, function continueFromOffer() {
    void guard.continueFrom(autosaver.offer);
  });
  connect(actions.skip, 'triggered', levels, 'skipLevel');
  connect(actions.skip, 'triggered', view.area, 'takeFocus', { type: 'queued' });
  connect(view.fileDrop, 'fileDropped', guard, 'openFile');
  connect(guard, 'proceeding', view.area, 'takeFocus');
  for (const change of ['statusChanged', 'levelStarted'] as const) {
    connect(game, change, actions.skip, function updateEnabled() {
      actions.skip.setEnabled(game.canSkip);
    });
    connect(game, change, actions.mainLevels, function updateVisible() {
      actions.mainLevels.setVisible(!levels.isOnList);
    });
  }
}

/** Each feature has a wiring file of its own, and opens by the action of its name. */
function wireFeatures(features: FeatureLoader, { actions, game, guard, view }: GameObjects): void {
  const names = ['menu', 'loadLevel', 'openFile', 'saves', 'winners', 'settings', 'about'] as const;
  for (const name of [...names, 'editor'] as const) {
    connect(actions[name], 'triggered', features, function open() {
      void features.open(name);
    });
  }
  connect(guard, 'confirmationNeeded', features, 'confirm');
  connect(view.endScreen.nameEdit, 'returnPressed', actions.winners, 'trigger');
  connect(features, 'arrived', game, 'pause');
  connect(features, 'arrived', view.notice, 'clearMissingPart');
}

/** The course of a game: its levels, its status, its scores and its end. */
function wireProgress({ assets, game, levels, sound, view }: GameObjects): void {
  connect(assets, 'moved', view, 'loadLook');
  connect(game, 'statusChanged', view, 'setStatus');
  connect(game, 'statusChanged', view.endScreen, 'setStatus');
  connect(game, 'statusChanged', sound, 'setStatus');
  connect(game, 'standingChanged', view.panel, 'setStanding');
  connect(game, 'levelStarted', view.panel, 'showLevel');
  connect(game, 'levelStarted', view.notice, 'clearForLevel');
  connect(game, 'levelCleared', view.area.banner, 'showCleared');
  connect(game, 'levelCleared', levels, 'finishLevel');
  connect(game, 'ended', view.endScreen, 'present');
  connect(view, 'touched', sound, 'wake');
  connect(view, 'vanished', sound, 'sleep');
}

/** What outlasts the page: the level reached, the wins and the preferences. */
function wireStorage(element: ArkanoidGame, objects: GameObjects): void {
  const { actions, autosaver, game, levels, page, preferences, sound, storage, view, wins } =
    objects;
  // The win comes first, so that a tab that misses its save can see why.
  connect(game, 'ended', wins, 'record');
  connect(wins, 'recorded', view.endScreen.nameEdit, 'setText');
  connect(wins, 'outdone', view.endScreen, 'showBetterWin');
  connect(view.endScreen.nameEdit, 'textEdited', wins, 'rename');

  connect(game, 'begun', autosaver, 'begin');
  connect(game, 'levelStarted', autosaver, 'save');
  connect(game, 'levelCleared', autosaver, 'save');
  connect(game, 'ended', autosaver, 'finish');
  connect(levels, 'abandoned', autosaver, 'giveUp');
  connect(page, 'storageChanged', autosaver, 'putBack');
  connect(page, 'storageChanged', autosaver, 'refresh');
  connect(autosaver, 'roomNeeded', view.notice, 'showProblem');
  connect(autosaver, 'offerChanged', actions, 'showOffer');

  connect(actions.sound, 'triggered', preferences, 'setAudible');
  connect(view.area.input, 'entered', preferences, 'refresh');
  connect(preferences, 'audibleChanged', actions, 'showAudible');
  connect(preferences, 'changed', sound, 'setPreferences');
  connect(preferences, 'changed', element, 'followPageLanguage');
  connect(preferences, 'unmuted', element, function unmute() {
    element.muted = false;
  });

  connect(storage, 'keyChanged', autosaver, 'begin');
  connect(storage, 'keyChanged', autosaver, 'refresh');
  connect(storage, 'keyChanged', wins, 'reset');
}

/** From and to the page. The player is shown each problem too. */
function wirePage(element: ArkanoidGame, features: FeatureLoader, objects: GameObjects): void {
  const { game, levels, page, storage, translator, view } = objects;
  connect(page, 'pageHidden', view.area.input, 'letGo');
  connect(levels, 'levelMissed', element, 'refuseLevel');
  connectEvent(game, 'ended', element, 'arkanoid-end');
  connect(game, 'levelStarted', element, function fireLevelEvent({ level, number }) {
    fireEvent(element, 'arkanoid-level', { level: number, name: levelName(level, translator) });
  });
  for (const source of [levels, storage, features]) {
    connect(source, 'problemFound', view, 'showProblem');
    connect(source, 'problemFound', element, function fireErrorEvent(problem) {
      fireEvent(element, 'arkanoid-error', { message: explainProblem(problem) });
    });
  }
}
