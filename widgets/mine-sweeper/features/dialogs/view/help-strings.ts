import { featureStrings } from '../../view/strings.js';

const en = {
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
    'Arrows, Home, End and the Page keys move. Enter or Space opens or chords, and F marks. Ctrl+V opens a copied board or replay.',
  menuNote: 'Hints, probabilities, undo, or saving the board in mid-game make a game assisted.',
} as const;

const ru = {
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
    'Стрелки, Home, End и клавиши Page перемещают. Enter или пробел открывает или делает аккорд, F ставит метку. Ctrl+V вставляет поле или повтор.',
  menuNote:
    'Игра с подсказками, вероятностями, отменой хода или сохранением поля в рекорды не идёт.',
};

export const helpStrings = featureStrings.extend(en, { ru });
