import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { importSource } from '../support/bundle.js';
import { median, report } from './report.js';

const PEER = '/usr/games/sgt-mines';
const GAMES = 10_000;
const HARD = { rows: 16, cols: 30, mines: 99 };

const engine = await importSource('widgets/mine-sweeper/engine/index.ts');
const rules = await importSource('widgets/mine-sweeper/engine/game.ts');

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/** Like the peer's, our first cells lie all over the board. */
function ourBoards(size, count) {
  return Array.from({ length: count }, (_, seed) => {
    const first = { row: (seed * 7) % size.rows, col: (seed * 11 + (seed >> 4)) % size.cols };
    return engine.generateBoard({ ...size, first, seed, noGuess: true });
  });
}

function peerIds({ rows, cols, mines }, count) {
  const options = ['--generate', String(count), `${cols}x${rows}n${mines}#1`];
  return execFileSync(PEER, options, { encoding: 'utf8' }).trim().split('\n');
}

function compareNoGuess(size, count, { ratio, threeBV }) {
  const name = `no-guess ${size.cols} x ${size.rows}, ${size.mines} mines`;
  const ours = timed(() => ourBoards(size, count));
  report(`${name}: time a board`, ours.ms / count, 'ms');
  report(`${name}: mean 3BV`, mean(ours.result.map(engine.threeBV)), '', { atLeast: threeBV });
  if (!existsSync(PEER)) return;
  const peer = timed(() => peerIds(size, count));
  const peerBoards = peer.result.map((id) => engine.parseBoard(id).board);
  report(`${name}: sgt-mines, time a board`, peer.ms / count, 'ms');
  report(`${name}: sgt-mines, mean 3BV`, mean(peerBoards.map(engine.threeBV)));
  report(`${name}: our time over sgt-mines'`, ours.ms / peer.ms, 'x', { atMost: ratio });
}

function winsHardGame(seed) {
  const game = rules.createGame({ ...HARD, seed, firstClick: 'safe' });
  rules.reveal(game, 0);
  while (!rules.isOver(game)) {
    for (const { row, col } of engine.nextMoves(rules.positionOf(game), game.mines)) {
      rules.reveal(game, row * game.cols + col);
    }
  }
  return game.status === 'won';
}

for (const mines of [1, 160_000, 500_000]) {
  const open = () => rules.reveal(rules.createGame({ rows: 1000, cols: 1000, mines, seed: 1 }), 0);
  const times = Array.from({ length: 5 }, () => timed(open).ms);
  report(`rules: first click on 1000 x 1000, mines: ${mines}`, median(times), 'ms');
}

if (!existsSync(PEER)) console.log("Skipping sgt-mines: install Debian's sgt-puzzles to compare.");
compareNoGuess(HARD, 1000, { ratio: 1, threeBV: 168 });
compareNoGuess({ ...HARD, mines: 170 }, 100, { ratio: 2 });
compareNoGuess({ rows: 100, cols: 100, mines: 2000 }, 20, { ratio: 2 });

const games = timed(() => Array.from({ length: GAMES }, (_, seed) => Number(winsHardGame(seed))));
report(`nextMoves: wins in ${GAMES} hard games from a safe corner`, 100 * mean(games.result), '%', {
  atLeast: 39,
});
report('nextMoves: time a game', games.ms / GAMES, 'ms');
