// The page's side of the frame. The frame's origin is opaque, so a program can reach neither the
// site's storage nor its pages. To such an origin a static host would serve no module, so the page
// fetches the runtime itself and hands it over with the job.
import { htmlNode } from 'slotkit';
import type { Job, Report, Request } from './protocol.js';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' data: blob:; style-src 'unsafe-inline'; img-src data: blob:; connect-src data: blob:; form-action 'none'; base-uri 'none'";

/**
 * No policy of its own keeps a frame from going to another address, but its page's does. A `blob:`
 * is a file that the program saves, or else a document that is under the same policy.
 */
const pagePolicy = htmlNode('meta', {
  'http-equiv': 'content-security-policy',
  content: 'frame-src blob:',
});

const DOCUMENT = `<!doctype html>
<html lang="en">
<meta http-equiv="content-security-policy" content="${POLICY}">
<meta name="color-scheme" content="light dark">
<title>The running program</title>
<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  document.head.append(Object.assign(document.createElement('script'), { text: data.runtime }));
  slotkitRuntime.start(data.job, ports[0]);
};
</script>
<body>`;

/** The guard sees only the learner's code. A frame that hangs elsewhere is silent for this long. */
const SILENT_SECONDS = 10;
const SILENT = `Stopped: the program did not answer for ${SILENT_SECONDS} seconds.`;
const LEFT = 'Stopped: the program tried to load another page, which it cannot do here.';

/** One run of a program. After a report of the kind `stopped`, the frame is gone. */
export class Sandbox {
  readonly frame = htmlNode('iframe', {
    title: 'The running program and the inspector',
    sandbox: 'allow-scripts allow-forms allow-downloads',
    allow: 'clipboard-write *',
    srcdoc: DOCUMENT,
  });
  readonly #port: MessagePort;
  readonly #watchdog: ReturnType<typeof setInterval>;

  /** The job starts when `frame` is put into the page. */
  constructor(runtime: string, job: Job, listener: (report: Report) => void) {
    if (!pagePolicy.isConnected) document.head.append(pagePolicy);
    const { port1, port2 } = new MessageChannel();
    let unanswered = 0;
    const hear = (report: Report): void => {
      if (report.kind === 'stopped') this.close();
      if (report.kind === 'pong') unanswered = 0;
      else listener(report);
    };
    const stop = (text: string): void =>
      hear({ kind: 'stopped', message: { level: 'error', text } });
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
    this.frame.onload = () => {
      this.frame.contentWindow?.postMessage({ runtime, job }, '*', [port2]);
      this.frame.onload = () => stop(LEFT);
    };
    this.#watchdog = setInterval(() => {
      if (++unanswered <= SILENT_SECONDS) this.send({ kind: 'ping' });
      else stop(SILENT);
    }, 1000);
  }

  send(request: Request): void {
    this.#port.postMessage(request);
  }

  close(): void {
    clearInterval(this.#watchdog);
    this.#port.close();
    this.frame.remove();
  }
}
