// Compiled, never run.
import 'slotkit/mine-sweeper';

const game = document.createElement('mine-sweeper');
game.rows = 12;
export const position: string[] = game.position;
game.addEventListener('mines-end', ({ detail }) => detail.won && detail.ms.toFixed());
document.addEventListener('mines-error', ({ detail }) => detail.message.trim());

// @ts-expect-error the status is read-only
game.status = 'won';
// @ts-expect-error no such difficulty
game.difficulty = 'extreme';
// @ts-expect-error no such detail
game.addEventListener('mines-end', ({ detail }) => detail.score);

// A setter takes more than its getter gives.
game.rows = null;
game.seed = 7;
game.board = ['*.', '..'];
game.difficulty = 'expert';
export const difficulty: 'easy' | 'normal' | 'hard' = game.difficulty;
export const rows: number = game.rows;
