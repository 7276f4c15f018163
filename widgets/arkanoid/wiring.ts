import { connect } from 'slotkit';
import type { ArkanoidGame } from './arkanoid-game.js';
import type { Parts } from './parts.js';

/** The whole game as a wiring diagram. Slots of one signal run in the order written here. */
export function wire(element: ArkanoidGame, parts: Parts): void {
  const { assets, records, game, levels, play, sound, cabinet, fileDrop } = parts;
  const { field, input, panel, banner, endScreen, notice } = cabinet;

  // From the player to the controllers. A paused game ignores the launch, and then resumes.
  connect(cabinet, 'touched', sound, 'wake');
  connect(input, 'steered', play, 'steer');
  connect(input, 'aimed', play, 'aim');
  connect(input, 'launchPressed', play, 'launch');
  connect(input, 'launchPressed', game, 'resume');
  connect(input, 'firingChanged', play, 'setFiring');
  connect(input, 'pausePressed', game, 'togglePause');
  connect(input, 'mutePressed', panel.soundButton, 'click');
  connect(input, 'left', game, 'pause');
  connect(input, 'entered', records, 'refresh');
  connect(panel.fireButton, 'heldChanged', play, 'setFiring');
  connect(panel.pauseButton, 'clicked', game, 'togglePause');
  connect(panel.restartButton, 'clicked', levels, 'restartLevel');
  connect(panel.reloadButton, 'clicked', levels, 'reloadLevel');
  connect(panel.newGameButton, 'clicked', levels, () => levels.newGame());
  connect(panel.soundButton, 'clicked', element, 'toggleSound');
  connect(panel, 'dialogRequested', element, 'openDialog');
  connect(endScreen, 'dialogRequested', element, 'openDialog');
  connect(endScreen, 'retryRequested', levels, 'restartLevel');
  connect(endScreen, 'newGameRequested', levels, () => levels.newGame());
  connect(endScreen, 'nameEdited', records, 'nameWinner');
  connect(notice, 'solidFillRequested', levels, 'playSolidFill');
  connect(fileDrop, 'fileDropped', levels, 'openFile');

  // From the controllers to the views, the sound and one another.
  connect(play, 'happened', field, 'showHappening');
  connect(play, 'happened', panel.tray, 'showHappening');
  connect(play, 'happened', sound, 'playHappening');
  connect(play, 'happened', game, 'follow');
  connect(play, 'advanced', field, 'showFrame');
  connect(play, 'advanced', panel, 'showFrame');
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
  connect(game, 'ended', endScreen, (end) => endScreen.present(end, records.preferences.player));
  connect(assets, 'moved', cabinet, 'loadLook');

  // To the element, which tells the page.
  connect(records, 'preferencesChanged', element, 'applyPreferences');
  connect(game, 'levelStarted', element, 'reportLevel');
  connect(game, 'ended', element, 'reportEnding');
  connect(levels, 'problemFound', element, 'reportProblem');
  connect(levels, 'levelMissed', element, 'reportMissedLevel');
  connect(records, 'problemFound', element, 'reportProblem');
}
