import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

/**
 * The first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return [
    process.env.CHROME_BIN,
    // The shell has no browser window to build, so each page opens faster.
    findProgram('chromium-headless-shell', 'chrome-headless-shell'),
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/**
 * Launch options for a Chromium that can reach this machine only.
 * @param {string[]} extraArgs
 */
export function chromiumOptions(...extraArgs) {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ...extraArgs,
    ],
  };
}

/** @param {string[]} extraArgs */
export const launchChromium = (...extraArgs) => chromium.launch(chromiumOptions(...extraArgs));
