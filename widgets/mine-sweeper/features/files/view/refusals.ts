import type { Translator } from 'slotkit';
import { featureStrings } from '../../view/strings.js';

/** Why a file was refused, by the code of the error. */
const ru = {
  range: 'Значение «{name}» должно быть от {min} до {max}, а не {value}.',
  'too-small': 'На поле нужны хотя бы 2 клетки.',
  empty: 'Файл или поле пусты.',
  'row-length': 'В строке {row} клеток: {length}, а в первой: {expected}.',
  character: 'В строке {row} недопустимый символ «{character}».',
  'too-large': 'Файл больше {megabytes} МБ.',
  unsupported:
    'Формат не поддерживается. Нужен текст, MBF, Tatham ID или RAWVF, но не AVF или EVF.',
  'no-layout': 'В этом Tatham ID нет расположения мин.',
  truncated: 'Данные {format} обрываются.',
  'too-long': 'Данные {format} слишком длинны для поля.',
  'missing-header': 'В заголовке RAWVF нет верной строки «{name}».',
  contradiction: 'В файле противоречие: «{name}» — {stated}, а на поле — {found}.',
  'wrong-result': 'В файле противоречие: итог не совпадает с игрой.',
  'mine-outside': 'Мина вне поля: строка {row}, столбец {col}.',
  'mine-twice': 'Мина указана дважды: строка {row}, столбец {col}.',
  'start-on-mine': 'В первой клетке мина.',
  'bad-line': 'Строка {line} — не событие RAWVF: «{text}».',
  'time-backwards': 'В строке {line} время идёт назад.',
  'too-large-for-mbf': 'В MBF сторона не больше {max} клеток. Сохраните поле как текст.',
  'bad-records': 'Это не файл рекордов, или он повреждён.',
  'newer-records': 'Эти рекорды — от более новой версии.',
  'too-many-records': 'Ничего не добавлено: игра хранит не больше 2 МБ, около 9000 результатов.',
  'no-room': 'Ничего не добавлено: хранилище браузера заполнено или закрыто.',
};

/** The things that an error names in English. */
const RU_NAMES: Partial<Record<string, string>> = {
  width: 'ширина',
  height: 'высота',
  mines: 'мины',
  board: 'поле',
  rows: 'строки',
  cols: 'столбцы',
  row: 'строка',
  col: 'столбец',
};

/** An error brings its English message along. */
const en = Object.fromEntries(Object.keys(ru).map((code) => [code, '{message}'])) as typeof ru;

export const refusalStrings = featureStrings.extend(en, { ru });

export type Refusal = Error & { code?: unknown; params?: { name?: string } };

/** An error without one of our codes is the browser's, whose words are not meant for players. */
export function wordRefusal(translator: Translator, { code, params, message }: Refusal): string {
  const tr = translator.use(refusalStrings);
  if (typeof code !== 'string') return tr('unreadable');
  const { name = '' } = params ?? {};
  const ownName = translator.language === 'ru' ? RU_NAMES[name.toLowerCase()] : undefined;
  if (!(code in ru)) return message;
  return tr(code as keyof typeof ru, { ...params, name: ownName ?? name, message });
}
