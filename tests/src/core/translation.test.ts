import { Catalogue, Translator } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';

const fruit = () =>
  new Catalogue(
    { hello: 'Hello, {name}', pears: { one: '{n} pear', other: '{n} pears' } },
    {
      ru: {
        hello: 'Привет, {name}',
        pears: { one: '{n} груша', few: '{n} груши', many: '{n} груш', other: '{n} груши' },
      },
    },
  );

function trIn(language, catalogue = fruit()) {
  const translator = new Translator();
  translator.setLanguage(language);
  return translator.use(catalogue);
}

test('plurals follow the rules of the language', () => {
  const say = (tr) => [1, 2, 5, 21].map((n) => tr('pears', { n })).join(', ');
  expect(say(trIn('en'))).toBe('1 pear, 2 pears, 5 pears, 21 pears');
  expect(say(trIn('ru'))).toBe('1 груша, 2 груши, 5 груш, 21 груша');
});

test.each([
  [' RU-ru ', 'ru'],
  ['ru_RU', 'ru'],
  ['tlh', 'en'],
  ['', 'en'],
])('"%s" is served by %s', (asked, served) => {
  expect(fruit().resolve(asked)).toBe(served);
});

test('a message that an added language lacks appears in English, with English plurals', () => {
  const catalogue = fruit();
  catalogue.add('fr', { hello: 'Salut, {name}' });
  const tr = trIn('fr', catalogue);
  expect([tr('hello', { name: 'A' }), tr('pears', { n: 0 })]).toEqual(['Salut, A', '0 pears']);
});

test('an extended catalogue has its own messages and those of its base', () => {
  const tr = trIn('ru', fruit().extend({ bye: 'Bye' }, { ru: { bye: 'Пока' } }));
  expect([tr('bye'), tr('hello', { name: 'А' })]).toEqual(['Пока', 'Привет, А']);
});

test('a parameter is inserted as it is', () => {
  expect(trIn('en')('hello', { name: '$& {name}' })).toBe('Hello, $& {name}');
});

test('a change of language is announced once, and reaches every tr()', () => {
  const translator = new Translator();
  const [tr, spy] = [translator.use(fruit()), new SignalSpy(translator.languageChanged)];
  translator.setLanguage('ru');
  translator.setLanguage('ru');
  expect([spy.values, tr('pears', { n: 1 })]).toEqual([['ru'], '1 груша']);
});
