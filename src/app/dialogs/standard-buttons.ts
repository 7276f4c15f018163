import { Catalogue } from '../../core/catalogue.js';
import { languageAround } from '../../controls/language.js';

/** Qt's `ButtonRole`, in the order that the buttons stand in. */
export const ROLES = [
  'Help',
  'Reset',
  'Action',
  'Destructive',
  'Apply',
  'Reject',
  'No',
  'Accept',
  'Yes',
] as const;

export type ButtonRole = (typeof ROLES)[number];

export const isAccepting = (role: ButtonRole | null): boolean =>
  role === 'Accept' || role === 'Yes';

/** Each of Qt's standard buttons, with its role. */
export const STANDARD_BUTTONS = {
  Ok: 'Accept',
  Open: 'Accept',
  Save: 'Accept',
  SaveAll: 'Accept',
  Retry: 'Accept',
  Ignore: 'Accept',
  Cancel: 'Reject',
  Close: 'Reject',
  Abort: 'Reject',
  Yes: 'Yes',
  YesToAll: 'Yes',
  No: 'No',
  NoToAll: 'No',
  Discard: 'Destructive',
  Apply: 'Apply',
  Reset: 'Reset',
  RestoreDefaults: 'Reset',
  Help: 'Help',
} as const satisfies Record<string, ButtonRole>;

export type StandardButton = keyof typeof STANDARD_BUTTONS;

/** The toolkit's own texts. A button that is missing in English shows its name. */
export const standardTexts: Catalogue<Record<string, string>> = /* @__PURE__ */ new Catalogue<
  Record<string, string>
>(
  {
    Ok: 'OK',
    SaveAll: 'Save All',
    YesToAll: 'Yes to All',
    NoToAll: 'No to All',
    RestoreDefaults: 'Restore Defaults',
    CopyByHand: 'Copy this text',
  },
  {
    ru: {
      Ok: 'ОК',
      Open: 'Открыть',
      Save: 'Сохранить',
      SaveAll: 'Сохранить все',
      Retry: 'Повторить',
      Ignore: 'Пропустить',
      Cancel: 'Отмена',
      Close: 'Закрыть',
      Abort: 'Прервать',
      Yes: 'Да',
      YesToAll: 'Да для всех',
      No: 'Нет',
      NoToAll: 'Нет для всех',
      Discard: 'Не сохранять',
      Apply: 'Применить',
      Reset: 'Сбросить',
      RestoreDefaults: 'По умолчанию',
      Help: 'Справка',
      CopyByHand: 'Скопируйте этот текст',
    },
  },
);

/** A standard text in the language of the nearest `lang` attribute around `element`. */
export function standardText(name: StandardButton | 'CopyByHand', element: Element): string {
  return standardTexts.translate(languageAround(element), name);
}
