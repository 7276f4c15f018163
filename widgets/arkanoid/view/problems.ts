import { Catalogue } from 'slotkit';
import type { LevelError, LevelProblem } from '../engine/levels/level-error.js';
import type { Problem } from '../state.js';

const problems = new Catalogue(
  {
    noList: 'The list of levels could not be loaded. {cause}',
    levelReplaced: 'Level {level} could not be loaded, so the solid fill stands in. {cause}',
    levelRefused: 'The level could not be loaded. {cause}',
    fileChanged:
      'The browser cannot read this file again, as it has changed. Open or drop it anew.',
    otherLevels: 'This save belongs to other levels. First open the file that has "{name}".',
    needsServer: 'This page was opened as a file. Put it on a web server to get the whole game.',
    notStored: 'The browser could not store this, so it lasts only until the page is closed.',
    partMissing: 'This part of the game could not be loaded. {cause}',
  } satisfies Record<Problem['code'] | 'needsServer', string>,
  {
    ru: {
      noList: 'Не удалось загрузить список уровней. {cause}',
      levelReplaced: 'Уровень {level} не загрузился, вместо него — сплошная заливка. {cause}',
      levelRefused: 'Не удалось загрузить уровень. {cause}',
      fileChanged: 'Файл изменился, и браузер не может его перечитать. Откройте его заново.',
      otherLevels: 'Это сохранение от других уровней. Сначала откройте файл с уровнем «{name}».',
      needsServer: 'Страница открыта как файл. Для полной игры разместите её на веб-сервере.',
      notStored: 'Браузер не смог это сохранить: данные пропадут, когда страница закроется.',
      partMissing: 'Не удалось загрузить эту часть игры. {cause}',
    },
  },
);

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
  if (!(cause instanceof Error)) return '';
  const { problem, message } = cause as Partial<LevelError> & Error;
  // The browser says only that the fetch failed, which hides the cure.
  const isLocalFile = location.protocol === 'file:' && message.includes('file://');
  if (!problem && isLocalFile) return problems.translate(language, 'needsServer');
  const translation = problem && problems.translate(language, problem.code, problem);
  return translation && translation !== problem.code ? translation : message;
}

export function describeProblem({ code, values, cause }: Problem, language: string): string {
  return problems.translate(language, code, { ...values, cause: describeCause(cause, language) });
}
