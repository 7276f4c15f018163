import { drawDiagrams } from './diagrams.js';

// The contents fold away only where there is no room beside the text.
const contents = document.querySelector<HTMLDetailsElement>('.sidebar details');
const wide = matchMedia('(min-width: 60rem)');

function foldContents(): void {
  if (contents) contents.open = wide.matches;
}

wide.addEventListener('change', foldContents);
foldContents();
void drawDiagrams();
