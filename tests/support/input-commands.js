// The Node half of input.ts: commands that drive the browser's real mouse, keyboard and screen.
const sessions = new WeakMap();

/** Each page has its own mouse and focus, but all have one clipboard. This page's turn is on. */
let turn;

async function claimClipboard({ page }) {
  while (turn && turn.page !== page) await turn.over;
  if (turn) return;
  turn = { page };
  turn.over = new Promise((resolve) => (turn.end = resolve));
}

function releaseClipboard({ page }) {
  if (turn?.page !== page) return;
  turn.end();
  turn = undefined;
}

export const inputCommands = {
  claimClipboard,
  releaseClipboard,
  mouse: ({ page }, action, ...args) => page.mouse[action](...args),
  keyboard: ({ page }, action, ...args) => page.keyboard[action](...args),
  emulateMedia: ({ page }, options) => page.emulateMedia(options),
  permissions: ({ context }, names) =>
    names.length > 0 ? context.grantPermissions(names) : context.clearPermissions(),
  async devtools({ page, context }, method, params) {
    if (!sessions.has(page)) sessions.set(page, context.newCDPSession(page));
    return (await sessions.get(page)).send(method, params);
  },
};
