import { languageAround } from '../../controls/language.js';
import { standardTexts } from './standard-buttons.js';

const ENGLISH = {
  title: 'Select Colour',
  basic: 'Basic colours',
  other: 'Other colour:',
  code: 'Code or name:',
  noColor: 'Type a colour, such as #008080 or teal.',
  light: 'light ',
  dark: 'dark ',
  white: 'white',
  black: 'black',
  grey: 'grey',
  red: 'red',
  orange: 'orange',
  yellow: 'yellow',
  green: 'green',
  cyan: 'cyan',
  blue: 'blue',
  purple: 'purple',
};

const texts = /* @__PURE__ */ standardTexts.extend(ENGLISH, {
  ru: {
    title: 'Выбор цвета',
    basic: 'Основные цвета',
    other: 'Другой цвет:',
    code: 'Код или имя:',
    noColor: 'Введите цвет, например #008080 или teal.',
    light: 'светло-',
    dark: 'тёмно-',
    white: 'белый',
    black: 'чёрный',
    grey: 'серый',
    red: 'красный',
    orange: 'оранжевый',
    yellow: 'жёлтый',
    green: 'зелёный',
    cyan: 'бирюзовый',
    blue: 'синий',
    purple: 'фиолетовый',
  },
});

/** A text of the colour dialog, in the language of the nearest `lang` attribute around `element`. */
export function colorText(key: keyof typeof ENGLISH, element: Element): string {
  return texts.translate(languageAround(element), key);
}
