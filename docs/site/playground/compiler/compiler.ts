// The page's side of the compiler. The worker starts at the first call that needs it.
import type { Module } from '../frame/protocol.js';
import type { PageData } from '../page-data.js';
import type { Files } from '../program.js';
import type { Language } from './language.js';
import type { Call, Question } from './worker.js';

export class Compiler {
  readonly #typesUrl: string;
  /** By `keyOf()`. It holds the page's own modules and those of the last Run. */
  readonly #given = new Map<string, Module>();
  #recent = new Map<string, Module>();
  #worker: Worker | undefined;
  readonly #waiting = new Set<(error: Error) => void>();

  constructor({ files, solutions, modules, urls }: PageData) {
    this.#typesUrl = new URL(urls.types, location.href).href;
    for (const file of Object.entries({ ...files, ...solutions })) {
      this.#given.set(keyOf(file), modules[file[0]]);
    }
  }

  /** Whether `compile()` can answer without the worker. */
  hasCompiled(files: Files): boolean {
    return Object.entries(files).every((file) => this.#known(file));
  }

  async compile(files: Files): Promise<Record<string, Module>> {
    const compiled = await Promise.all(
      Object.entries(files).map(async (file) => {
        const module = this.#known(file) ?? (await this.#call({ method: 'compile', args: file }));
        return [file, module as Module] as const;
      }),
    );
    this.#recent = new Map(compiled.map(([file, module]) => [keyOf(file), module]));
    return Object.fromEntries(compiled.map(([[name], module]) => [name, module]));
  }

  /** Calls a method of `Language` on these files. */
  ask<Q extends Question>(
    files: Files,
    method: Q,
    ...args: Parameters<Language[Q]>
  ): Promise<ReturnType<Language[Q]>> {
    const answer = this.#call({ method, args, files, typesUrl: this.#typesUrl });
    return answer as Promise<ReturnType<Language[Q]>>;
  }

  #known(file: [string, string]): Module | undefined {
    return this.#given.get(keyOf(file)) ?? this.#recent.get(keyOf(file));
  }

  #call(call: Call): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<{ result: unknown; error?: string }>) => {
        port1.close();
        this.#waiting.delete(reject);
        if (data.error === undefined) resolve(data.result);
        else reject(new Error(`The compiler failed: ${data.error}`));
      };
      this.#waiting.add(reject);
      (this.#worker ??= this.#start()).postMessage(call, [port2]);
    });
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => {
      worker.terminate();
      this.#worker = undefined;
      const error = new Error(
        'The compiler could not be loaded. Check the connection, and try again.',
      );
      for (const reject of this.#waiting) reject(error);
      this.#waiting.clear();
    };
    return worker;
  }
}

const keyOf = ([name, text]: [string, string]): string => `${name}\n${text}`;
