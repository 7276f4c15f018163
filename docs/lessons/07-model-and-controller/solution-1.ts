import { connect } from 'slotkit';
import { referee } from './main.js';

// At the end of main.ts:
import type { Pile } from './rules.js';

function reply({ pebbles, player }: Pile): void {
  // Whoever leaves a multiple of four can always do so again.
  if (player === 2) referee.take(pebbles % 4 || 1);
}

// Queued, so that every view hears of a move before it hears of the reply.
connect(referee, 'pileChanged', referee, reply, { type: 'queued' });
