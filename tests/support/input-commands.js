// The Node half of input.ts: commands that drive the browser's real mouse, keyboard and screen.
const sessions = new WeakMap();

export const inputCommands = {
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
