/** One attribute that the builder offers. An attribute at its default is left out of the HTML. */
export type Option = { readonly attribute: string; readonly label: string } & (
  | { readonly kind: 'flag' }
  | { readonly kind: 'text'; readonly placeholder: string; readonly isNumber?: boolean }
  /** The first choice is the default. Each has its value and its caption. */
  | { readonly kind: 'choice'; readonly choices: readonly (readonly [string, string])[] }
);

export interface Game {
  readonly title: string;
  readonly tag: string;
  /** The `<script>` tag that loads it, by the value of the option `script`. The first is the default. */
  readonly scripts: Readonly<Record<string, string>>;
  readonly options: readonly Option[];
  readonly load: () => Promise<unknown>;
}

export type Attributes = readonly (readonly [name: string, value: string])[];

/** The one option that is no attribute: it chooses among a game's scripts. */
export const SCRIPT = 'script';

const flag = (attribute: string, label: string): Option => ({ kind: 'flag', attribute, label });

function text(attribute: string, label: string, placeholder: string): Option {
  return { kind: 'text', attribute, label, placeholder };
}

function count(attribute: string, label: string, placeholder: string): Option {
  return { kind: 'text', attribute, label, placeholder, isNumber: true };
}

function choice(attribute: string, label: string, captions: Record<string, string>): Option {
  return { kind: 'choice', attribute, label, choices: Object.entries(captions) };
}

const language = choice('lang', 'Language', { '': "The page's", en: 'English', ru: 'Русский' });

export const GAMES: readonly Game[] = [
  {
    title: 'Tiptoe',
    tag: 'mine-sweeper',
    scripts: {
      file: '<script src="mine-sweeper.min.js"></script>',
      module: '<script type="module" src="tiptoe/mine-sweeper.js"></script>',
    },
    load: () => import('slotkit/mine-sweeper'),
    options: [
      choice(SCRIPT, 'Script', { file: 'One file', module: 'Loads in parts' }),
      choice('difficulty', 'Difficulty', { easy: 'Easy', normal: 'Normal', hard: 'Hard' }),
      count('rows', 'Rows', 'Automatic'),
      count('cols', 'Columns', 'Automatic'),
      count('mines', 'Mines', 'Automatic'),
      choice('first-click', 'First click', { opening: 'Opens an area', safe: 'Is only safe' }),
      choice('theme', 'Theme', {
        auto: 'Automatic',
        light: 'Light',
        dark: 'Dark',
        classic: 'Classic',
      }),
      language,
      text('seed', 'Seed', 'Random'),
      text('storage-key', 'Storage key', 'Store nothing'),
      flag('no-guess', 'Boards that need no guess'),
      flag('no-question-marks', 'No question marks'),
      flag('no-toolbar', 'No toolbar'),
      flag('closable', 'A close button'),
    ],
  },
  {
    title: 'Comet Quarry',
    tag: 'arkanoid-game',
    scripts: { folder: '<script src="comet-quarry/arkanoid.min.js"></script>' },
    load: () => import('slotkit/arkanoid'),
    options: [
      count('level', 'First level', '1'),
      language,
      text('seed', 'Seed', 'Random'),
      text('storage-key', 'Storage key', 'arkanoid'),
      flag('muted', 'Start muted'),
    ],
  },
];

export const scriptOf = ({ scripts }: Game, chosen: Attributes): string =>
  new Map(chosen).get(SCRIPT) ?? Object.keys(scripts)[0];

/** The HTML that puts a game with these options on a page. */
export function snippetOf(game: Game, chosen: Attributes): string {
  const { tag, scripts } = game;
  const attributes = chosen.filter(([name]) => name !== SCRIPT);
  const quote = (value: string): string =>
    value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const written = attributes.map(([name, value]) =>
    value === '' ? ` ${name}` : ` ${name}="${quote(value)}"`,
  );
  return `${scripts[scriptOf(game, chosen)]}\n<${tag}${written.join('')}></${tag}>`;
}
