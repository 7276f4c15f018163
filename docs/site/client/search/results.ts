import { byId } from '../by-id.js';
import { loadFinder } from './finder.js';
import { hitView } from './hit-view.js';

const MOST_HITS = 30;

const field = byId('search-field') as HTMLInputElement;
const [list, status] = [byId('search-hits'), byId('search-status')];
let current = 0;

function choose(index: number): void {
  const options = [...list.children];
  current = (index + options.length) % options.length;
  for (const [i, option] of options.entries()) option.ariaSelected = String(i === current);
  const option = options.at(current);
  option?.scrollIntoView({ block: 'nearest' });
  field.ariaExpanded = String(options.length > 0);
  field.setAttribute('aria-activedescendant', option?.id ?? '');
}

function summary(query: string, count: number): string {
  if (query === '') return 'Search the manual, the course, the examples and the API reference.';
  if (count === 0) return `Nothing matches “${query}”. Try fewer or other words.`;
  if (count > MOST_HITS) return `The best ${MOST_HITS} of ${count} results`;
  return count === 1 ? '1 result' : `${count} results`;
}

function followKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  if (event.key === 'ArrowDown') choose(current + 1);
  else if (event.key === 'ArrowUp') choose(current - 1);
  else if (event.key === 'Enter') list.querySelector<HTMLElement>('[aria-selected=true]')?.click();
  else return;
  event.preventDefault();
}

/** Loads the entries, and from then on answers whatever stands in the search field. */
export async function answerQueries(address: string): Promise<void> {
  const find = await loadFinder(address);

  function showHits(): void {
    const query = field.value.trim();
    const hits = find(query);
    const views = hits.slice(0, MOST_HITS).map((hit, i) => hitView(hit, `hit-${i}`, address));
    list.replaceChildren(...views);
    list.hidden = views.length === 0;
    status.textContent = summary(query, hits.length);
    choose(0);
  }

  field.addEventListener('input', showHits);
  field.addEventListener('keydown', followKey);
  showHits();
}
