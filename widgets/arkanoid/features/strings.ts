import type { Tr } from 'slotkit';
import type { LevelSource } from '../stored-formats.js';
import { strings } from '../view/strings.js';

export const dialogStrings = strings.extend(
  {
    language: 'Language',
    levelNumber: 'Level, from 1 to {count}',
    play: 'Play',
    dropHint: 'You can also drop a CSV level or an LBreakout set on the game.',
    save: 'Save this game',
    saveHint: 'A save holds the start of the level, so an unfinished level is played again.',
    noSaves: 'No games are saved yet.',
    unfinished: 'Unfinished run',
    load: 'Load',
    delete: 'Delete',
    deleteSave: 'Delete the save of level {level} from {date}?',
    savedLevel: 'Level',
    savedLives: 'Lives',
    source: 'Levels',
    main: 'Main levels',
    solidFillName: 'Solid fill',
    unnamedFile: 'Unnamed file',
    unknownLevels: 'Not recorded',
    noWinners: 'Nobody has won yet. Be the first!',
    nameless: 'Nameless',
    place: 'No.',
    name: 'Name',
    points: 'Total',
    date: 'Date',
    effects: 'Sound effects',
    music: 'Music',
    controls: 'Controls',
    both: 'Mouse and keys',
    keys: 'Keys only',
    mouse: 'Mouse only',
    speed: 'Ball speed',
    slowSpeed: 'Slow',
    normalSpeed: 'Normal',
    fastSpeed: 'Fast',
    pageLanguage: 'Same as the page',
    story:
      'Your tug has one scoop and three balls. Break the ice and ore off the comet, and catch what falls out. Pods with a red rim are better dodged.',
    help: 'A mouse or a finger moves the scoop, a click or a tap launches, and a right click fires.',
    credits:
      'Built with Slotkit, under the MIT licence. Font: Tektur, under the SIL Open Font License. Sound files: uisfx, CC0.',
  },
  {
    ru: {
      language: 'Язык',
      levelNumber: 'Уровень, от 1 до {count}',
      play: 'Играть',
      dropHint: 'Уровень CSV или набор LBreakout можно просто перетащить на игру.',
      save: 'Сохранить игру',
      saveHint: 'Сохраняется начало уровня: незаконченный уровень придётся пройти заново.',
      noSaves: 'Сохранений пока нет.',
      unfinished: 'Не закончена',
      load: 'Загрузить',
      delete: 'Удалить',
      deleteSave: 'Удалить сохранение уровня {level} от {date}?',
      savedLevel: 'Уровень',
      savedLives: 'Жизни',
      source: 'Уровни',
      main: 'Основные',
      solidFillName: 'Сплошная заливка',
      unnamedFile: 'Файл без имени',
      unknownLevels: 'Не записано',
      noWinners: 'Победителей пока нет. Станьте первым!',
      nameless: 'Без имени',
      place: '№',
      name: 'Имя',
      points: 'Всего',
      date: 'Дата',
      effects: 'Звуковые эффекты',
      music: 'Музыка',
      controls: 'Управление',
      both: 'Мышь и клавиши',
      keys: 'Только клавиши',
      mouse: 'Только мышь',
      speed: 'Скорость шара',
      slowSpeed: 'Низкая',
      normalSpeed: 'Обычная',
      fastSpeed: 'Высокая',
      pageLanguage: 'Как на странице',
      story:
        'У вашего буксира один ковш и три шара. Откалывайте от кометы лёд и руду и ловите то, что выпадет. От капсул с красной каймой лучше уворачиваться.',
      help: 'Мышь или палец двигают ковш, щелчок или касание запускают шар, правая кнопка — огонь.',
      credits:
        'Сделано на Slotkit, лицензия MIT. Шрифт: Tektur, лицензия SIL Open Font License. Звуковые файлы: uisfx, CC0.',
    },
  },
);

export type DialogTr = Tr<typeof dialogStrings.messagesType>;

/** Each language under its own name, so that its speakers can find it. */
export const LANGUAGES = { en: 'English', ru: 'Русский' };

export function sourceName(source: LevelSource | null, tr: DialogTr): string {
  if (!source) return tr('unknownLevels');
  if (source.kind === 'main') return tr('main');
  return source.kind === 'solidFill' ? tr('solidFillName') : source.name || tr('unnamedFile');
}
