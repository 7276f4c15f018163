import { connect } from 'slotkit';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf, type Context } from '../context.js';
import type { Recording } from '../model.js';
import { ReplayController } from './replay-controller.js';
import { ReplayDialog } from './view/replay-dialog.js';

export function wire(element: MineSweeper): {
  replayGame(): void;
  showReplay(it: Recording): void;
} {
  const context = contextOf(element);
  return {
    /** A replay shows no more than the player has seen, so watching one is no assistance. */
    replayGame() {
      const { game, moves } = context.game.dealer.session;
      const { field } = game;
      if (field) showReplay(context, { field, moves: [...moves], ms: context.game.elapsedMs });
    },
    showReplay: (recording) => showReplay(context, recording),
  };
}

function showReplay({ game, notices, wording }: Context, recording: Recording): void {
  game.pause();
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
