import { connect } from 'slotkit';
import type { Context } from '../context.js';
import type { FilesController } from '../files/files-controller.js';
import type { Recording } from '../model.js';
import { ReplayController } from './replay-controller.js';
import { ReplayDialog } from './view/replay-dialog.js';

export function wireReplay(context: Context, files: FilesController): void {
  const { game, actions, notices } = context;
  const updateAction = (): void =>
    actions.replay.setEnabled(game.session.moves.length > 0 && !!game.session.game.field);
  updateAction();
  for (const change of ['boardReset', 'moveUndone', 'moveMade'] as const) {
    connect(game, change, actions.replay, updateAction);
  }
  connect(actions.replay, 'triggered', files, 'replayGame');
  connect(files, 'replayOpened', game, 'pause');
  connect(files, 'replayOpened', notices, function showViewer(recording) {
    showReplay(context, recording);
  });
}

function showReplay({ notices, wording }: Context, recording: Recording): void {
  const viewer = new ReplayDialog(wording, recording.field);
  const replay = new ReplayController(recording, viewer);
  connect(viewer.commands.play, 'triggered', replay, 'togglePlay');
  connect(viewer.commands.stepBack, 'triggered', replay, 'stepBack');
  connect(viewer.commands.stepOn, 'triggered', replay, 'stepOn');
  connect(viewer, 'sought', replay, 'seek');
  connect(viewer.speeds, 'activated', replay, 'setSpeed');
  connect(replay, 'boardReset', viewer.board, 'setModel');
  connect(replay, 'cellsChanged', viewer.board, 'updateCells');
  connect(replay, 'stateChanged', viewer, 'showState');
  replay.seek(0);
  void notices.run(viewer);
}
