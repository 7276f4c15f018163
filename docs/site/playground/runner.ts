import { runCheck } from './checks/run-check.js';
import type { Compiler } from './compiler/compiler.js';
import { fetchFile } from './fetch-file.js';
import type { Message } from './frame/protocol.js';
import type { PageData } from './page-data.js';
import { MAIN, requireWithinLimits, type Program } from './program.js';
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

  /** Of several calls that overlap, the last one runs. */
  async run({ files, entry }: Program): Promise<void> {
    requireWithinLimits(files);
    const run = ++this.#latest;
    part('run').ariaBusy = 'true';
    try {
      const [runtime, modules] = await Promise.all([
        this.#loadRuntime(),
        this.#compiler.compile(files),
      ]);
      if (run === this.#latest) this.#result.run(runtime, { modules, entry });
    } finally {
      if (run === this.#latest) part('run').ariaBusy = 'false';
    }
  }

  /** Returns what is still wrong, if anything. A step is only part of the program, so not checked. */
  async check({ files, entry }: Program, exercise: number): Promise<Message | undefined> {
    requireWithinLimits(files);
    const file = `check-${exercise}.ts`;
    const modules = { ...(await this.#compiler.compile(files)), [file]: this.#data.modules[file] };
    const job = { modules, entry: entry.startsWith('step') ? MAIN : entry };
    return runCheck(await this.#loadRuntime(), job, file);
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
