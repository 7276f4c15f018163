import { execFileSync } from 'node:child_process';
import { expect, inject, test } from 'vitest';

const PROGRAM = `
  import { autoplay, parseLevels, SceneLoader } from 'slotkit/arkanoid/engine';

  const seen = [];
  const note = (block) => seen.push(block.hitsLeft);
  class GeodeLoader extends SceneLoader {
    blockKinds() {
      const geode = { hits: 4, color: 'orchid', onHit: note, onDestroyed: note };
      return { ...super.blockKinds(), geode };
    }
  }

  const loader = new GeodeLoader();
  const [level] = parseLevels('LevelFileVersion,1\\nGeode,steel', loader);
  const { cleared } = autoplay(level, { seed: 1, loader });
  console.log(JSON.stringify({ blocks: level.blocks, cleared, seen }));
`;

test('a SceneLoader subclass outside the package adds a kind of block', () => {
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', PROGRAM], {
    cwd: inject('consumer'),
    encoding: 'utf8',
  });
  expect(JSON.parse(output)).toEqual({
    blocks: [['geode', 'steel']],
    cleared: true,
    seen: [3, 2, 1, 0],
  });
});
