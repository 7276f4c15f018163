// Runs axe on a page of Playwright's.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../.build/sources.js';

const AXE = readFileSync(fromRoot('node_modules/axe-core/axe.min.js'), 'utf8');

/**
 * Runs in the page. Contrast is axe's slowest rule, and a page of the manual has thousands of texts
 * in a dozen looks. So it skips a text that stands in the same colours as an earlier one.
 */
function measureEachLookOnce() {
  const seen = new Set();
  const isNew = (look) => !seen.has(look) && seen.add(look);
  const groundOf = (element) => {
    if (!element) return '';
    const { backgroundColor, opacity } = getComputedStyle(element);
    return `${groundOf(element.parentElement)} ${backgroundColor} ${opacity}`;
  };
  for (const element of document.querySelectorAll('td, td *, li, li *, p, p *, pre *')) {
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && /\w\w/.test(node.data),
    );
    const { color, font } = getComputedStyle(element);
    const look = `${element.className} ${color} ${font} ${groundOf(element)}`;
    if (hasText && element.checkVisibility() && !isNew(look)) element.dataset.sameLook = '';
  }
  globalThis.axe.configure({
    rules: [{ id: 'color-contrast', selector: ':not([data-same-look])' }],
  });
}

/** What axe finds in the page and its frames, as readable lines. */
export async function axeViolations(page, { iframes = true } = {}) {
  for (const frame of iframes ? page.frames() : [page]) await frame.evaluate(AXE);
  await page.evaluate(measureEachLookOnce);
  return page.evaluate(async (iframes) => {
    const { violations } = await globalThis.axe.run({ iframes, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, iframes);
}
