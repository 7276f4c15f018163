import { Settings, type Setting } from 'slotkit';

const settings = new Settings('slotkit-site');

const choicesOf = (list: HTMLSelectElement): string[] =>
  [...list.options].map(({ value }) => value);

/** The first of the browser's languages that the games speak. */
const browserLanguage = (spoken: string[]): string =>
  navigator.languages.map((tag) => tag.split('-')[0]).find((tag) => spoken.includes(tag)) ?? 'en';

/** Keeps a list's choice for all pages and visits, and passes it to `apply`, at once too. */
function remember(list: HTMLSelectElement, apply: (choice: string) => void): void {
  const choices = choicesOf(list);
  const setting: Setting<string> = {
    key: list.id,
    version: 1,
    fallback: choices[0],
    isValid: (value) => choices.includes(value as string),
  };
  function restore(): void {
    list.value = settings.load(setting);
    apply(list.value);
  }
  list.addEventListener('change', () => {
    settings.setValue(setting, list.value);
    apply(list.value);
  });
  // Back may bring the page out of the browser's cache, after a choice on another.
  window.addEventListener('pageshow', ({ persisted }) => persisted && restore());
  restore();
}

/** Makes the page's lists choose the game's theme and language. */
export function wireGameOptions(game: HTMLElement): void {
  const themes = document.querySelector<HTMLSelectElement>('#theme');
  const languages = document.querySelector<HTMLSelectElement>('#language');
  if (themes) remember(themes, (theme) => game.setAttribute('theme', theme));
  if (languages) {
    remember(languages, (choice) => (game.lang = choice || browserLanguage(choicesOf(languages))));
  }
}
