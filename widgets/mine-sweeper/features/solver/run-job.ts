import { startJob, type JobRequest, type Report } from './jobs.js';

type Listener = (report: Report) => void;
type Stop = () => void;

let scriptUrl: string | undefined;
/** Each attempt that a page's policy refuses is logged as a violation, so there is only one. */
let workersFail = false;

/** Runs a job in a worker, or in slices on this thread where a worker cannot run. */
export function runJob(request: JobRequest, listener: Listener): Stop {
  let stop: Stop | undefined;
  const fallBack = (): void => {
    workersFail = true;
    stop?.();
    stop = runInSlices(request, listener);
  };
  try {
    if (workersFail) fallBack();
    else stop = runInWorker(request, listener, fallBack);
  } catch {
    // Trusted Types refuses a worker by throwing, and `default-src` by an error event.
    fallBack();
  }
  return () => stop?.();
}

/** Each job has a worker of its own, so cancelling is immediate and nothing stays behind. */
function runInWorker(request: JobRequest, listener: Listener, onFailure: () => void): Stop {
  scriptUrl ??= URL.createObjectURL(
    new Blob(
      [
        `onmessage=({data})=>{const work=(${String(startJob)})(data);`,
        `do postMessage(data=work());while('progress'in data)}`,
      ],
      { type: 'text/javascript' },
    ),
  );
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }: MessageEvent<Report>) => listener(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  worker.postMessage(request);
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
}

function runInSlices(request: JobRequest, listener: Listener): Stop {
  const work = startJob(request);
  let timer = setTimeout(function slice() {
    const report = work();
    if ('progress' in report) timer = setTimeout(slice);
    listener(report);
  });
  return () => clearTimeout(timer);
}
