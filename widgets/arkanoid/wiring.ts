// The whole game as a wiring diagram. Slots of one signal run in the order written here.
import { connect } from 'slotkit';
import type { ArkanoidGame } from './arkanoid-game.js';
import { DialogLoader } from './dialog-loader.js';
import { PageReporter } from './page-reporter.js';
import type { Parts } from './parts.js';
import { PreferencesController } from './preferences-controller.js';

export function wire(element: ArkanoidGame, parts: Parts): void {
  const dialogs = new DialogLoader(parts, element);
  wireInput(parts);
  wireButtons(parts, dialogs);
  wireFrames(parts);
  wireProgress(parts);
  wirePreferences(parts, element);
  // Last, so that the page hears of a change when the views already show it.
  wireReports(parts, dialogs, new PageReporter(element, parts.translator));
}

/** From keys, pointers and dropped files to the controllers. */
function wireInput({ cabinet, fileDrop, game, levels, play, records, sound }: Parts): void {
  const { input, panel } = cabinet;
  connect(cabinet, 'touched', sound, 'wake');
  connect(input, 'steered', play, 'steer');
  connect(input, 'aimed', play, 'aim');
  // A paused game ignores the launch, and then resumes.
  connect(input, 'launchPressed', play, 'launch');
  connect(input, 'launchPressed', game, 'resume');
  connect(input, 'firingChanged', play, 'setFiring');
  connect(input, 'pausePressed', game, 'togglePause');
  connect(input, 'mutePressed', panel.soundButton, 'click');
  connect(input, 'left', game, 'pause');
  connect(input, 'entered', records, 'refresh');
  connect(fileDrop, 'fileDropped', levels, 'openFile');
}

/** From the panel and the overlays to the controllers. */
function wireButtons({ cabinet, game, levels, play, records }: Parts, dialogs: DialogLoader): void {
  const { panel, endScreen, notice } = cabinet;
  connect(panel.fireButton, 'heldChanged', play, 'setFiring');
  connect(panel.pauseButton, 'clicked', game, 'togglePause');
  connect(panel.restartButton, 'clicked', levels, 'restartLevel');
  connect(panel.reloadButton, 'clicked', levels, 'reloadLevel');
  connect(panel.newGameButton, 'clicked', levels, 'newGame');
  connect(panel, 'dialogRequested', dialogs, 'open');
  connect(endScreen, 'dialogRequested', dialogs, 'open');
  connect(endScreen, 'retryRequested', levels, 'restartLevel');
  connect(endScreen, 'newGameRequested', levels, 'newGame');
  connect(endScreen, 'nameEdited', records, 'nameWinner');
  connect(notice, 'solidFillRequested', levels, 'playSolidFill');
}

/** What happens within a level, frame by frame. */
function wireFrames({ cabinet: { field, panel }, game, play, sound }: Parts): void {
  connect(play, 'happened', field, 'showHappening');
  connect(play, 'happened', panel.tray, 'showHappening');
  connect(play, 'happened', sound, 'playHappening');
  connect(play, 'happened', game, 'follow');
  connect(play, 'advanced', field, 'showFrame');
  connect(play, 'advanced', panel, 'showFrame');
}

/** The course of a game: its levels, its status, its scores and its end. */
function wireProgress({ assets, cabinet, game, levels, play, records, sound }: Parts): void {
  const { field, panel, banner, endScreen } = cabinet;
  connect(assets, 'moved', cabinet, 'loadLook');
  connect(game, 'sceneBuilt', field, 'buildScene');
  connect(game, 'sceneBuilt', panel.tray, 'clear');
  connect(game, 'sceneBuilt', play, 'setGame');
  connect(game, 'statusChanged', play, 'setStatus');
  connect(game, 'statusChanged', cabinet, 'setStatus');
  connect(game, 'statusChanged', sound, 'setStatus');
  connect(game, 'standingChanged', panel, 'setStanding');
  connect(game, 'levelStarted', cabinet, 'showLevel');
  connect(game, 'levelCleared', banner, 'showCleared');
  connect(game, 'levelCleared', levels, 'finishLevel');
  connect(game, 'ended', records, 'recordEnding');
  connect(game, 'ended', endScreen, 'present');
  connect(records, 'winRecorded', endScreen, 'showWinner');
}

function wirePreferences(parts: Parts, element: ArkanoidGame): void {
  const preferences = new PreferencesController(parts, element);
  connect(parts.cabinet.panel.soundButton, 'clicked', preferences, 'toggleSound');
  connect(parts.records, 'preferencesChanged', preferences, 'apply');
  connect(parts.records, 'preferencesChanged', element, 'followPageLanguage');
}

/** To the page. The player is shown each problem too. */
function wireReports(parts: Parts, dialogs: DialogLoader, reporter: PageReporter): void {
  const { cabinet, game, levels, records } = parts;
  connect(game, 'levelStarted', reporter, 'reportLevel');
  connect(game, 'ended', reporter, 'reportEnding');
  connect(levels, 'levelMissed', reporter, 'reportMissedLevel');
  for (const source of [levels, records, dialogs]) {
    connect(source, 'problemFound', cabinet.notice, 'present');
    connect(source, 'problemFound', reporter, 'reportProblem');
  }
}
