import type { Tr } from 'slotkit';
import { assistStrings } from './strings.js';

const en = {
  help: 'Help',
  noGuess: 'No-guess boards',
  overlay: 'Show probabilities',
  openFile: 'Open a file…',
  paste: 'Paste',
  saveText: 'Save as text',
  saveMbf: 'Save as MBF',
  saveRawvf: 'Save replay',
  copySnippet: 'Copy embed code',
  copyLink: 'Copy link',
  menuNote: 'Hints, probabilities, undo, or saving the board in mid-game make a game assisted.',
  copied: 'Copied.',
  copyByHand: 'Copy this text',
  pasteByKeys: 'The browser blocks the clipboard. Press Ctrl+V on the board.',
  boardOpened: 'Board opened.',
  records: 'Records',
  category: '{size}, no-guess',
  games: 'Games',
  winRate: 'Win rate',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTimes: 'Best times',
  recentGames: 'Recent games',
  chart: 'Wins: {wins} of {games}. A bar is the time of a win, and a cross is a loss.',
  noGames: 'No games without assistance yet.',
  exportRecords: 'Export',
  importRecords: 'Import…',
  imported: 'New results: {n}.',
  play: 'Play',
  stepBack: 'Step back',
  stepOn: 'Step forward',
  speed: 'Speed',
  seek: 'Position',
  'replay-won': 'Won',
  'replay-lost': 'Lost',
  replayAt: 'Move {played} of {total}, {time}',
} as const;

/** Why a file was refused, by the code of the error. */
const refusals = {
  range: 'Значение {name} должно быть от {min} до {max}, а не {value}.',
  'too-small': 'На поле нужны хотя бы 2 клетки.',
  empty: 'Файл или поле пусты.',
  'row-length': 'В строке {row} клеток: {length}, а в первой: {expected}.',
  character: 'В строке {row} недопустимый символ «{character}».',
  'too-large': 'Файл больше {megabytes} МБ.',
  unsupported: 'Формат не поддерживается. Нужен текст, MBF, Tatham ID или RAWVF, но не AVF.',
  'no-layout': 'В этом Tatham ID нет расположения мин.',
  truncated: 'Данные {format} обрываются.',
  'too-long': 'Данные {format} слишком длинны для поля.',
  'missing-header': 'В заголовке RAWVF нет строки {name}.',
  contradiction: 'В файле противоречие: {name} — {stated}, а на поле — {found}.',
  'wrong-result': 'В файле противоречие: итог не совпадает с игрой.',
  'mine-outside': 'Мина вне поля: строка {row}, столбец {col}.',
  'mine-twice': 'Мина указана дважды: строка {row}, столбец {col}.',
  'start-on-mine': 'В первой клетке мина.',
  'bad-line': 'Строка {line} — не событие RAWVF: «{text}».',
  'time-backwards': 'В строке {line} время идёт назад.',
  'too-large-for-mbf': 'В MBF сторона не больше {max} клеток. Сохраните поле как текст.',
  'bad-records': 'Это не файл рекордов, или он повреждён.',
  'newer-records': 'Эти рекорды — от более новой версии.',
};

/** An error brings its English message along. */
const englishRefusals = Object.fromEntries(
  Object.keys(refusals).map((code) => [code, '{message}']),
) as typeof refusals;

export type RefusalCode = keyof typeof refusals;
export type ToolMessages = typeof en & typeof refusals;
export type ToolTr = Tr<typeof toolStrings.messagesType>;

export const isRefusalCode = (code: unknown): code is RefusalCode => String(code) in refusals;

export const toolStrings = assistStrings.extend(
  { ...en, ...englishRefusals },
  {
    ru: {
      ...refusals,
      help: 'Справка',
      noGuess: 'Поля без угадывания',
      overlay: 'Показывать вероятности',
      openFile: 'Открыть файл…',
      paste: 'Вставить',
      saveText: 'Сохранить как текст',
      saveMbf: 'Сохранить как MBF',
      saveRawvf: 'Сохранить повтор',
      copySnippet: 'Копировать код',
      copyLink: 'Копировать ссылку',
      menuNote:
        'Игра с подсказками, вероятностями, отменой хода или сохранением поля в рекорды не идёт.',
      copied: 'Скопировано.',
      copyByHand: 'Скопируйте этот текст',
      pasteByKeys: 'Браузер закрыл буфер обмена. Нажмите Ctrl+V на поле.',
      boardOpened: 'Поле открыто.',
      records: 'Рекорды',
      category: '{size}, без угадывания',
      games: 'Игры',
      winRate: 'Победы',
      streak: 'Серия',
      bestStreak: 'Лучшая серия',
      bestTimes: 'Лучшее время',
      recentGames: 'Последние игры',
      chart: 'Побед: {wins} из {games}. Столбец — время победы, крестик — поражение.',
      noGames: 'Игр без помощи пока нет.',
      exportRecords: 'Экспорт',
      importRecords: 'Импорт…',
      imported: 'Новых результатов: {n}.',
      play: 'Смотреть',
      stepBack: 'Ход назад',
      stepOn: 'Ход вперёд',
      speed: 'Скорость',
      seek: 'Позиция',
      'replay-won': 'Победа',
      'replay-lost': 'Поражение',
      replayAt: 'Ход {played} из {total}, {time}',
    },
  },
);
