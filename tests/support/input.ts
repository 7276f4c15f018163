// Real input for browser tests. A target is an element, for its centre, or a point in the viewport.
import { onTestFinished } from 'vitest';
import { commands, page } from 'vitest/browser';

export function pointOf(target) {
  const box = target.getBoundingClientRect?.() ?? { ...target, width: 0, height: 0 };
  // The tests run in a frame, which the runner may move or scale.
  const frame = window.frameElement.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  return {
    x: frame.x + (box.x + box.width / 2) * scale,
    y: frame.y + (box.y + box.height / 2) * scale,
  };
}

export const mouse = {
  move: (target) => commands.mouse('move', pointOf(target).x, pointOf(target).y),
  down: (button = 'left', clickCount = 1) => commands.mouse('down', { button, clickCount }),
  up: (button = 'left', clickCount = 1) => commands.mouse('up', { button, clickCount }),
  click: (target, button = 'left') =>
    commands.mouse('click', pointOf(target).x, pointOf(target).y, { button }),
  doubleClick: (target) => commands.mouse('dblclick', pointOf(target).x, pointOf(target).y),
};

/** Keeps other test files off the clipboard until the test ends. Ctrl+C, X and V call it. */
export async function useClipboard() {
  onTestFinished(() => commands.releaseClipboard());
  await commands.claimClipboard();
}

export const keyboard = {
  async press(...keys) {
    if (keys.some((key) => /^Control\+[cxv]$/i.test(key))) await useClipboard();
    for (const key of keys) await commands.keyboard('press', key);
  },
  down: (key) => commands.keyboard('down', key),
  up: (key) => commands.keyboard('up', key),
  type: (text) => commands.keyboard('type', text),
  /** Presses the key at `code` on a layout where it gives `key`. */
  async pressOnLayout(key, code, modifiers = 0) {
    for (const type of ['keyDown', 'keyUp']) {
      await devtools('Input.dispatchKeyEvent', { type, key, code, modifiers });
    }
  },
};

const sendTouch = (type, ...targets) =>
  devtools('Input.dispatchTouchEvent', { type, touchPoints: targets.map(pointOf) });

export const touch = {
  start: (...targets) => sendTouch('touchStart', ...targets),
  move: (target) => sendTouch('touchMove', target),
  end: () => sendTouch('touchEnd'),
  cancel: () => sendTouch('touchCancel'),
  /** A quick swipe that leaves its scroller gliding. It brings its own times, to have a speed. */
  async flick(from, to) {
    const [start, end, now] = [pointOf(from), pointOf(to), Date.now() / 1000];
    const send = (type, step) => {
      const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / 5;
      const touchPoints = type === 'touchEnd' ? [] : [{ x: along('x'), y: along('y') }];
      const timestamp = now + step / 100;
      return devtools('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    };
    const moves = () => [1, 2, 3, 4, 5].map((step) => send('touchMove', step));
    await Promise.all([send('touchStart', 0), ...moves(), send('touchEnd', 5)]);
  },
  // Sent together, so that a busy machine cannot stretch a tap into a long press.
  tap: (target) => Promise.all([touch.start(target), touch.end()]),
};

export const devtools = (method, params = {}) => commands.devtools(method, params);
export const emulateMedia = (options) => commands.emulateMedia(options);
export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Gives the page this size until the test ends. */
export async function useViewport(width, height) {
  onTestFinished(() => page.viewport(1280, 900));
  await page.viewport(width, height);
}

/** Makes the screen a touch screen until the test ends. */
export async function useTouch(options = {}) {
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, ...options });
  onTestFinished(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
}

/** What axe finds in an element, as readable lines. */
export async function axeViolations(element) {
  const { default: axe } = await import('axe-core');
  const { violations } = await axe.run(element, { resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
