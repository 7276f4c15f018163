// The bot plays real levels, and a long run looks for a ball where none can be.
import { importSource } from '../support/bundle.js';
import {
  lbreakoutFiles,
  sampleFiles,
  shippedFiles,
} from '../widgets/arkanoid/engine/level-files.js';
import { median, report } from './report.js';

const { autoplay, Bot, findFault, Game, parseLevels } = await importSource(
  'tests/widgets/arkanoid/engine/bench-entry.ts',
);

const levelsOf = (files) =>
  files.flatMap(({ name, bytes }) => parseLevels(bytes).map((level) => ({ ...level, file: name })));

/** `count` levels at even intervals through the list. */
const spread = (levels, count) =>
  Array.from({ length: count }, (_, i) => levels[Math.floor(((i + 0.5) * levels.length) / count)]);

function reportClears(name, levels, { seeds, maxSeconds, atLeast }) {
  const times = [];
  for (const level of levels) {
    for (let seed = 1; seed <= seeds; seed++) {
      const { cleared, seconds } = autoplay(level, { seed, maxSeconds });
      if (cleared) times.push(seconds);
      else console.log(`  not cleared: ${level.file}, "${level.nameEn}", seed ${seed}`);
    }
  }
  const games = levels.length * seeds;
  const title = `${name}: cleared, of ${games} games of up to ${maxSeconds / 60} min`;
  report(title, (100 * times.length) / games, '%', { atLeast });
  report(`${name}: median game time to clear`, median(times), 's');
  report(`${name}: longest game time to clear`, Math.max(...times), 's');
}

/** Plays each level in turn for up to 100 s, with extra balls, at up to three times the pace. */
function reportFaults(levels, steps) {
  let faults = 0;
  for (let round = 0, done = 0; done < steps; round++) {
    const game = new Game(levels[round % levels.length], { seed: round });
    const bot = new Bot(round);
    game.pace = 1 + (round % 3);
    for (let step = 0; step < 24_000 && !game.isOver && done < steps; step++, done++) {
      if (step % 2400 === 0) ['fast', 'multiball'].forEach((prize) => game.award(prize));
      game.step({ ...bot.decide(game), fire: false });
      const fault = findFault(game);
      if (fault && ++faults <= 5) console.log(`  round ${round}, step ${step}: ${fault}`);
    }
  }
  report(`steps with a ball outside the field or in a block, of ${steps}`, faults, '', {
    atMost: 0,
  });
}

const shipped = levelsOf(shippedFiles());
const samples = levelsOf(sampleFiles());
const imported = levelsOf(lbreakoutFiles());

const everySeed = { seeds: 20, maxSeconds: 15 * 60, atLeast: 100 };
reportClears('shipped levels', shipped, everySeed);
if (samples.length > 0) reportClears('sample levels', samples, everySeed);
if (imported.length > 0) {
  report('LBreakoutHD levels read', imported.length, '', { atLeast: 3398 });
  reportClears('LBreakoutHD', spread(imported, 100), {
    seeds: 1,
    maxSeconds: 30 * 60,
    atLeast: 90,
  });
}
reportFaults([...shipped, ...samples, ...(imported.length > 0 ? spread(imported, 500) : [])], 1e7);
