import { Catalogue } from 'slotkit';
import { LoadError } from './assets.js';
import type { LevelError, LevelProblem } from './engine/levels/level-error.js';

const english = {
  noList: 'The list of levels could not be loaded. {cause}',
  levelReplaced: 'Level {level} could not be loaded, so the solid fill stands in. {cause}',
  levelRefused: 'The level could not be loaded. {cause}',
  noSuchLevel: 'Enter a whole number from 1 to {count}.',
  otherFile: 'This save belongs to other levels. First open the file "{name}".',
  otherUnnamedFile: 'This save belongs to other levels. First open the file that it was made on.',
  otherList: 'This save belongs to a list of levels that this page does not have.',
  notStored: 'The browser could not store this, so it lasts only until the page is closed.',
  saveNotStored: 'The browser could not store this save: its storage is full or blocked.',
  winNotStored: 'The browser could not store this win: its storage is full or blocked.',
  progressNotStored: 'The browser could not store this game, so it ends if you leave the page.',
  overLimit: 'This was not stored: the game has reached its limit. Delete some saved games.',
  roomNeeded:
    'Only {count} unfinished runs are kept. At your next level, one with no points or else the oldest will go. They are under Saved games.',
  partMissing: 'This part of the game could not be loaded. {cause}',
  unreachable: 'Check the connection and try again.',
  refused: 'The server answered {status}.',
  notAList: 'It must be a JSON list of level files, like ["01.csv", "02.csv"].',
  fileChanged: 'The browser cannot read this file, as it has changed. Open or drop it anew.',
  needsServer: 'This page was opened as a file. Put it on a web server to get the whole game.',
};

/** Something that the player or the page's author should be told. */
export interface Problem {
  readonly code: keyof typeof english;
  readonly values?: Readonly<Record<string, string | number>>;
  readonly cause?: unknown;
}

const problems = new Catalogue(english, {
  ru: {
    noList: 'Не удалось загрузить список уровней. {cause}',
    levelReplaced: 'Уровень {level} не загрузился, вместо него — сплошная заливка. {cause}',
    levelRefused: 'Не удалось загрузить уровень. {cause}',
    noSuchLevel: 'Введите целое число от 1 до {count}.',
    otherFile: 'Это сохранение от других уровней. Сначала откройте файл «{name}».',
    otherUnnamedFile: 'Это сохранение от других уровней. Сначала откройте их файл.',
    otherList: 'Это сохранение от списка уровней, которого на этой странице нет.',
    notStored: 'Браузер не смог это сохранить: данные пропадут, когда страница закроется.',
    saveNotStored: 'Браузер не смог сохранить игру: хранилище заполнено или запрещено.',
    winNotStored: 'Браузер не смог записать победу: хранилище заполнено или запрещено.',
    progressNotStored: 'Браузер не смог запомнить игру: она пропадёт, если уйти со страницы.',
    overLimit: 'Не сохранено: игра исчерпала свой предел. Удалите часть сохранений.',
    roomNeeded:
      'Хранится только {count} незаконченных игр. На следующем уровне пропадёт игра без очков или самая старая. Они есть в «Сохранённых играх».',
    partMissing: 'Не удалось загрузить эту часть игры. {cause}',
    unreachable: 'Проверьте соединение и повторите попытку.',
    refused: 'Сервер ответил кодом {status}.',
    notAList: 'Нужен список файлов уровней в JSON, например ["01.csv", "02.csv"].',
    fileChanged: 'Файл изменился, и браузер не может его прочитать. Откройте его заново.',
    needsServer: 'Страница открыта как файл. Для полной игры разместите её на веб-сервере.',
  },
});

// A `LevelError` brings its English words along, so only other languages are listed.
problems.add('ru', {
  fileTooLarge: 'Файл слишком велик: предел — {maxMegabytes} МБ.',
  tooManyLines:
    'Файл слишком велик: в нём больше {maxLines} строк, а предел уровня — {max} x {max}.',
  emptyFile: 'Файл пуст.',
  notText: 'Это не текстовый файл. Сохраните таблицу в формате CSV.',
  noHeader: 'Это не файл уровня: над блоками нет строки LevelFileVersion.',
  badVersion: 'Строка {line}: «{version}» — не номер версии. Напишите 1.',
  newerVersion: 'Строка {line}: версия файла — {version}, а игра читает версии до {newest}.',
  unclosedQuote: 'Строка {line}: кавычка не закрыта.',
  unknownBlock: 'Строка {line}, столбец {column}: неизвестный блок «{name}». Допустимы: {known}.',
  gridTooLarge:
    'Строка {line}, столбец {column}: уровень слишком велик, {cols} x {rows}. Предел — {max} x {max}.',
  badSize: 'Строка {line}: в LevelSize стоит «{size}». Нужны два числа от 1 до {max}, как 12x8.',
  nothingToBreak: 'На уровне нечего разбивать: нужен хотя бы один разрушаемый блок.',
  missingMarker: 'Строка {line}: в наборе LBreakout здесь должно стоять «{marker}».',
  missingRow: 'Строка {line}: не хватает ряда. В каждой таблице уровня LBreakout их {rows}.',
} satisfies Record<LevelProblem['code'], string>);

function describeCause(cause: unknown, language: string): string {
  if (cause instanceof LoadError) {
    const isLocal = cause.code === 'unreachable' && location.protocol === 'file:';
    return problems.translate(language, isLocal ? 'needsServer' : cause.code, {
      status: cause.status,
    });
  }
  // A browser refuses to read a chosen file once it has changed on the disk.
  if (cause instanceof DOMException) return problems.translate(language, 'fileChanged');
  if (!(cause instanceof Error)) return '';
  const { problem, message } = cause as Partial<LevelError> & Error;
  const translation = problem && problems.translate(language, problem.code, problem);
  return translation && translation !== problem.code ? translation : message;
}

/** For the player. */
export function describeProblem({ code, values, cause }: Problem, language: string): string {
  return problems.translate(language, code, { ...values, cause: describeCause(cause, language) });
}

/** For the page's author, who needs the URL too. */
export function explainProblem(problem: Problem): string {
  const url = problem.cause instanceof LoadError ? problem.cause.url : '';
  return `${describeProblem(problem, 'en')} ${url}`.trim();
}
