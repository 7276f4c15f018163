// Compiled, never run.
import { Catalogue, Translator } from 'slotkit';

const english = {
  quit: 'Quit',
  hello: 'Hello, {name}',
  pears: { one: 'A pear', other: '{n} pears' },
} as const;
const catalogue = new Catalogue(english);
const tr = new Translator().use(catalogue);
const trMore = new Translator().use(catalogue.extend({ bye: 'Bye, {name}' }));

tr('quit');
tr('hello', { name: 'Qt' });
tr('pears', { n: 2 });
trMore('quit');
trMore('bye', { name: 'Qt' });

// @ts-expect-error an unknown key
tr('quti');
// @ts-expect-error a key of the extended catalogue only
tr('bye', { name: 'Qt' });
// @ts-expect-error a placeholder without a value
tr('hello');
// @ts-expect-error a misspelt placeholder
tr('hello', { nmae: 'Qt' });
// @ts-expect-error a plural without its number
tr('pears');
// @ts-expect-error a translation that lacks keys
new Catalogue(english, { ru: { quit: 'Выйти' } });
