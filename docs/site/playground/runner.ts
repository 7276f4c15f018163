import { runCheck } from './checks/run-check.js';
import type { Compiler } from './compiler/compiler.js';
import { fetchFile } from './fetch-file.js';
import type { Job, Message } from './frame/protocol.js';
import type { PageData } from './page-data.js';
import { MAIN, requireWithinLimits, type Files, type Program } from './program.js';
import { adviceOnIdleFiles, idleFiles, runningFiles } from './running-files.js';
import { hideNotice, showNotice } from './view/notice.js';
import { part } from './view/part.js';
import type { ResultPane } from './view/result-pane.js';

/** Compiles a program, and hands it to the result pane or to a check. */
export class Runner {
  readonly #data: PageData;
  readonly #compiler: Compiler;
  readonly #result: ResultPane;
  #runtime: Promise<string> | undefined;
  #latest = 0;

  constructor(data: PageData, compiler: Compiler, result: ResultPane) {
    this.#data = data;
    this.#compiler = compiler;
    this.#result = result;
  }

  /** Of several calls that overlap, the last one runs. `given` are the files that the site wrote. */
  async run(program: Program, given = this.#data.files): Promise<void> {
    const run = ++this.#latest;
    part('run').ariaBusy = 'true';
    try {
      const [runtime, job] = await Promise.all([this.#loadRuntime(), this.#compile(program)]);
      if (run !== this.#latest) return;
      this.#result.run(runtime, job);
      const advice = adviceOnIdleFiles(job, given);
      if (advice) showNotice('idle', advice);
      else hideNotice('idle');
    } finally {
      if (run === this.#latest) part('run').ariaBusy = 'false';
    }
  }

  /** Ends the run, or the wait for one, and shows `why` in its place. */
  hold(why: string): void {
    this.#latest++;
    part('run').ariaBusy = 'false';
    hideNotice('idle');
    this.#result.hold(why);
  }

  async runningFiles(program: Program): Promise<Set<string>> {
    return runningFiles(await this.#compile(program));
  }

  /** Returns what is still wrong, if anything. A step is only part of the program, so not checked. */
  async check({ files, entry }: Program, exercise: number): Promise<Message | undefined> {
    const job = await this.#compile({ files, entry: entry.startsWith('step') ? MAIN : entry });
    const file = `check-${exercise}.ts`;
    const modules = { ...job.modules, [file]: this.#data.modules[file] };
    const wrong =
      (await this.#typeError(files, job)) ??
      (await runCheck(await this.#loadRuntime(), { ...job, modules }, file));
    const advice = adviceOnIdleFiles(job, this.#data.files);
    return wrong && { ...wrong, text: `${wrong.text} ${advice}`.trim() };
  }

  async #compile({ files, entry }: Program): Promise<Job> {
    requireWithinLimits(files);
    return { modules: await this.#compiler.compile(files), entry };
  }

  async #typeError(files: Files, job: Job): Promise<Message | undefined> {
    // The lesson's own files have none, so they need not wait for the compiler.
    if (Object.keys(files).every((name) => files[name] === this.#data.files[name]))
      return undefined;
    const idle = idleFiles(job);
    const problems = await this.#compiler.ask(files, 'problems');
    const place = problems.find(({ file }) => !idle.includes(file));
    return place && { level: 'error', text: `The program does not compile: ${place.text}`, place };
  }

  #loadRuntime(): Promise<string> {
    this.#runtime ??= fetchFile(this.#data.urls.runtime, 'The toolkit').then((response) =>
      response.text(),
    );
    return this.#runtime.catch((error: unknown) => {
      this.#runtime = undefined;
      throw error;
    });
  }
}
