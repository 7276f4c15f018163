import { expect, test } from 'vitest';
import { Game } from '../../../../widgets/arkanoid/engine/game.js';
import { autoplay, parseLevels, SceneLoader } from '../../../../widgets/arkanoid/engine/index.js';
import { findUnreachableBlocks } from '../../../../widgets/arkanoid/engine/levels/reachability.js';
import { levelOf, playUntil } from './support.js';

const FILE = 'LevelFileVersion,1\ngreen,Geode,green\n';

function loaderWith(kinds) {
  return new (class extends SceneLoader {
    blockKinds() {
      return { ...super.blockKinds(), ...kinds };
    }
  })();
}

const loader = loaderWith({
  Geode: {
    hits: 4,
    color: 'orchid',
    onHit: (block, actions) => actions.neighbors(block).forEach((other) => actions.hit(other)),
    onDestroyed: (block, actions) => actions.dropPrize(block, 'life'),
  },
});

test('only the loader that adds a kind accepts its name', () => {
  expect(parseLevels(FILE, loader)[0].blocks).toEqual([['green', 'geode', 'green']]);
  expect(() => parseLevels(FILE)).toThrow(/unknown block "geode"/);
});

test('an added kind plays with its own hits, colour and behaviour', () => {
  const game = new Game(loader.parse(`${FILE}\ngreen`)[0], { loader });
  const geode = game.scene.blocks[0][1];
  game.scene.hit(geode);
  expect([geode.kind.color, geode.hitsLeft, game.scene.blocksLeft]).toEqual(['orchid', 3, 2]);
  game.scene.destroy(geode);
  playUntil(game, 'lifeGained');
  expect(game.lives).toBe(4);
});

test('the bot plays an added kind', () => {
  expect(autoplay(loader.parse(FILE)[0], { loader }).cleared).toBe(true);
});

test('a kind with impossible hits, or an unknown prize, is refused by name', () => {
  expect(() => loaderWith({ geode: { color: 'red' } }).parse(FILE)).toThrow(
    /"geode" has undefined hits/,
  );
  const { scene } = new Game(levelOf('g'));
  expect(() => scene.dropPrize(scene.blocks[0][0], 'cake')).toThrow(/Unknown prize "cake"/);
});

test('playing a level leaves it as it was', () => {
  const level = levelOf('g2', '*');
  autoplay(level);
  expect(level).toEqual(levelOf('g2', '*'));
});

test.each([
  ['lists blocks behind a steel wall', ['g.2', '###', 'g..'], '0,0 0,2'],
  ['finds no way between steel corners', ['.#.', '#g#', '.#.'], '1,1'],
  ['goes over the top of the grid', ['#g#.', '###.'], ''],
  ['goes through rubble', ['g..', '#o#'], ''],
  ['follows a chain of explosions', ['#####', '#gg*#', '####*'], '1,1'],
  ['needs no optional block', ['o..', '###', 'g..'], ''],
  ['finds no room above 40 rows', ['#g#.', '###.', ...Array(38).fill('')], '0,1'],
])('the reach check %s', (_, rows, expected) => {
  const blocks = findUnreachableBlocks(levelOf(...rows));
  expect(blocks.map(({ row, col }) => `${row},${col}`).join(' ')).toBe(expected);
});
