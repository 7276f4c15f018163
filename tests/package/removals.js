// The rule for a released name that is gone: the changelog's newest section lists it in backticks.

/** How the changelog writes each kind of line that public-api.js prints. */
const SPELLINGS = [
  [/^\S+ (?:declares|exports) (new )?(?:typeof )?(.+)/, '$1$2'],
  [/^(\w+) is styled as .+/, '$1.className'],
  [/^(\w+) observes (.+)/, '$1.$2'],
  [/^(<\S+>) \w+ (.+)/, '$1 $2'],
  [/^(?:reads|fires) (.+)/, '$1'],
];

const nameOf = (line) => line.replace(...SPELLINGS.find(([kind]) => kind.test(line)));

/** What takes a name along when it goes: `Timer` and `Timer.start` for `Timer.start(1)`. */
function ownersOf(name) {
  const path = name.replace(/^new /, '');
  return [...path.matchAll(/[.(]/g)].map(({ index }) => path.slice(0, index));
}

/**
 * The names that the changelog still has to list, given the lines of the release and of today.
 * A class that is gone stands for its members, and a method that is gone for its calls.
 */
export function unlistedRemovals(released, current, changelog) {
  const kept = new Set(current);
  const keptNames = new Set(current.map(nameOf));
  const gone = new Set(released.filter((line) => !kept.has(line)).map(nameOf));
  const isWhollyGone = (name) => gone.has(name) && !keptNames.has(name);
  const newest = changelog.split(/^## /m)[1] ?? '';
  return [...gone].filter(
    (name) => !ownersOf(name).some(isWhollyGone) && !newest.includes(`\`${name}\``),
  );
}
