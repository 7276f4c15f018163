import { connect } from 'slotkit';
import { referee } from './main.js';

// Check: hears the reply before the move
connect(referee, 'pileChanged', referee, ({ pebbles, player }) => {
  if (player === 2) referee.take(pebbles % 4 || 1);
});
