import { drawDiagrams } from './diagrams.js';

// The contents fold away only where there is no room beside the text.
const contents = document.querySelector<HTMLDetailsElement>('.sidebar details');
const wide = matchMedia('(min-width: 60rem)');

function foldContents(): void {
  if (contents) contents.open = wide.matches;
}

/** Not `scrollIntoView()`, which would move the page too. */
function showCurrentPage(): void {
  const current = contents?.querySelector<HTMLElement>('[aria-current]');
  if (current) contents?.parentElement?.scrollTo(0, current.offsetTop - innerHeight / 3);
}

wide.addEventListener('change', foldContents);
foldContents();
showCurrentPage();
void drawDiagrams();
