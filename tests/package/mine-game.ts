// Plays a <mine-sweeper> with the real mouse. It uses only what Playwright and Puppeteer share.
export const TAG = '<mine-sweeper board="*..../..*../...../*...."></mine-sweeper>';

export const pageOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}</html>`;

export async function clickCell(page, row, col, button = 'left') {
  const centre = await page.evaluate((selector) => {
    const cell = document.querySelector('mine-sweeper').shadowRoot.querySelector(selector);
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, `[data-row="${row}"][data-col="${col}"]`);
  await page.mouse.click(...centre, { button });
}

export const stateOf = (page) =>
  page.evaluate(() => {
    const { status, position } = document.querySelector('mine-sweeper');
    return `${status} ${position.join('/')}`;
  });

/** Wins the board of `TAG` with a flood, a flag, a chord, clicks and keys. */
export async function playToWin(page) {
  await clickCell(page, 3, 4);
  await clickCell(page, 1, 2, 'right');
  await clickCell(page, 2, 2, 'middle');
  await clickCell(page, 0, 3, 'middle');
  await clickCell(page, 2, 0);
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await clickCell(page, 0, 1);
  return stateOf(page);
}

export const WON = /^won .2110\/12F10\/12110\/.1000$/;
