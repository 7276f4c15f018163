import { strings } from './strings.js';

const en = {
  customTitle: 'Custom board',
  rows: 'Rows',
  cols: 'Columns',
  mines: 'Mines',
  range: '{min} to {max}',
  limits: 'A board needs at least 2 cells, and one of them must be free of mines.',
  start: 'Start',
  cancel: 'Cancel',
  helpTitle: 'How to play Tiptoe',
  rules:
    'Open every cell that has no mine. A number counts the mines in the eight cells around it. Flag the mines as you find them. Once a number has all its flags, chord it to open the rest of its neighbours.',
  mouse: 'Mouse',
  mouseHelp:
    'Click opens. Right click or Ctrl+click marks. Double click, middle click or both buttons chord.',
  touch: 'Touch',
  touchHelp:
    'A tap opens a cell or chords a number. A long press marks, and so does a tap in flag mode.',
  keyboard: 'Keyboard',
  keyboardHelp:
    'Arrows, Home, End and the Page keys move. Enter or Space opens or chords. F marks, P pauses and N starts again. 1, 2 and 3 choose the difficulty. H gives a hint, Ctrl+Z undoes, M opens the menu, and Ctrl+V opens a copied board or replay.',
} as const;

export type DialogMessages = typeof en;

export const dialogStrings = strings.extend(en, {
  ru: {
    customTitle: 'Своё поле',
    rows: 'Строки',
    cols: 'Столбцы',
    mines: 'Мины',
    range: 'от {min} до {max}',
    limits: 'На поле нужны хотя бы 2 клетки, и одна из них должна быть без мины.',
    start: 'Начать',
    cancel: 'Отмена',
    helpTitle: 'Как играть в «На цыпочках»',
    rules:
      'Откройте все клетки без мин. Число показывает, сколько мин в восьми клетках вокруг. Найденные мины отмечайте флагами. Когда у числа стоят все флаги, аккорд открывает остальных его соседей.',
    mouse: 'Мышь',
    mouseHelp:
      'Щелчок открывает. Правая кнопка или Ctrl+щелчок ставит метку. Аккорд: двойной щелчок, средняя кнопка или обе сразу.',
    touch: 'Касания',
    touchHelp:
      'Касание открывает клетку, а на числе делает аккорд. Метку ставит долгое нажатие или касание в режиме флагов.',
    keyboard: 'Клавиатура',
    keyboardHelp:
      'Стрелки, Home, End и клавиши Page перемещают. Enter или пробел открывает или делает аккорд. F ставит метку, P включает паузу, N начинает заново. 1, 2 и 3 выбирают сложность. H даёт подсказку, Ctrl+Z отменяет ход, M открывает меню, Ctrl+V вставляет поле или повтор.',
  },
});
