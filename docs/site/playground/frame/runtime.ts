// The script of the sandboxed frame. It holds the package, and runs one job.
import { runScene } from '../checks/scene.js';
import { readClipboardThroughPage } from './clipboard.js';
import { captureConsole } from './console.js';
import { installGuard, LIMIT_MS } from './guard.js';
import { attachInspector } from './inspect.js';
import { takeKeyboardOnClick } from './keyboard.js';
import { importFile, installModules } from './modules.js';
import { placeIn } from './places.js';
import type { Job, Message, Report, Request } from './protocol.js';
import styles from './stage.css?inline';
import { watchWindows } from './windows.js';

const ENDLESS = `Stopped: the program ran for ${LIMIT_MS / 1000} seconds without a pause, which looks like an endless loop.`;

let inspector: HTMLElement | undefined;

function inspect(isOn: boolean): void {
  inspector ??= isOn ? attachInspector() : undefined;
  if (inspector && isOn) document.body.after(inspector);
  else inspector?.remove();
}

export async function start(job: Job, port: MessagePort): Promise<void> {
  const report = (data: Report): void => port.postMessage(data);
  const printed: Message[] = [];
  const answerRead = job.check
    ? undefined
    : readClipboardThroughPage(() => report({ kind: 'clipboardWanted' }));

  port.onmessage = ({ data }: MessageEvent<Request>) => {
    if (data.kind === 'inspect') inspect(data.isOn);
    else if (data.kind === 'clipboard') answerRead?.(data.text);
    else report({ kind: 'pong' });
  };
  captureConsole(job, (message) => {
    if (job.check) printed.push(message);
    else report({ kind: 'printed', message });
  });
  installGuard((loop) => {
    const place = loop ?? placeIn(new Error().stack ?? '', job);
    report({ kind: 'stopped', message: { level: 'error', text: ENDLESS, place } });
  });
  document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));

  const obstacle = await installModules(job);
  if (obstacle) {
    report({ kind: 'stopped', message: obstacle });
  } else if (job.check) {
    report(await runScene(job.entry, job.check, printed));
  } else {
    takeKeyboardOnClick();
    inspect(job.isInspected ?? false);
    const running = importFile(job.entry).catch(reportError);
    // A program may await a dialog at its top level, and so not finish for a long time.
    await Promise.race([running, new Promise((resolve) => setTimeout(resolve, 300))]);
    report({ kind: 'started' });
    watchWindows((windows) => report({ kind: 'windows', ...windows }));
  }
}
