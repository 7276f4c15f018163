/** Text for a widget. A function is called at every paint, so it can follow the language. */
export type UiText = string | (() => string);

export const textOf = (text: UiText): string => (typeof text === 'function' ? text() : text);
