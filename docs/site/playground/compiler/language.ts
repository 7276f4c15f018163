// TypeScript's language service on a program and the package's declarations.
import { createSystem, createVirtualTypeScriptEnvironment } from '@typescript/vfs';
import ts from 'typescript';
import { isScript, type Files, type Place } from '../program.js';
import { complaintAbout, nameArgumentsAt, type NameArgument } from './connect-names.js';
import { exportedNames, importOf, type Insertion } from './imports.js';

/** The declaration files by their paths, and the path behind each name that can be imported. */
export interface Declarations {
  readonly files: Record<string, string>;
  readonly entries: Record<string, string>;
}

export interface Problem extends Place {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  /** The compiler's own words, where `text` has plainer ones. */
  readonly detail?: string;
  readonly missingImport?: Insertion;
}

export interface Description {
  readonly signature: string;
  readonly documentation: string;
}

export interface Completion {
  readonly label: string;
  readonly type: string;
  readonly boost: number;
  readonly detail?: string;
  readonly missingImport?: Insertion;
}

export interface Completions {
  readonly options: Completion[];
  /** Where the name begins, if the position is in a string of `connect()` or at its quotes. */
  readonly nameStart?: number;
}

const FOLDER = '/src/';
const RAW_IMPORTS = "declare module '*?raw' { const text: string; export default text; }";
const NO_OVERLOAD_MATCHES = 2769;

export class Language {
  readonly #environment;
  readonly #entries: Record<string, string>;
  #files: Files = {};

  constructor({ files, entries }: Declarations) {
    const system = createSystem(new Map(Object.entries({ ...files, '/raw.d.ts': RAW_IMPORTS })));
    this.#entries = Object.fromEntries(
      Object.entries(entries).filter(([name]) => name.startsWith('slotkit')),
    );
    const roots = ['/raw.d.ts', ...Object.values(this.#entries)];
    // These are the options of a downloaded project's tsconfig.json.
    this.#environment = createVirtualTypeScriptEnvironment(system, roots, ts, {
      target: ts.ScriptTarget.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
      noImplicitOverride: true,
      moduleDetection: ts.ModuleDetectionKind.Force,
      types: [],
      paths: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, [path]])),
    });
  }

  setFiles(files: Files): void {
    for (const name of Object.keys({ ...this.#files, ...files }).filter(isScript)) {
      if (!(name in files)) this.#environment.deleteFile(FOLDER + name);
      // The environment takes an empty file for a missing one.
      else if (files[name] !== this.#files[name]) {
        this.#environment.createFile(FOLDER + name, files[name] || '\n');
      }
    }
    this.#files = files;
  }

  problems(): Problem[] {
    const service = this.#environment.languageService;
    return Object.keys(this.#files)
      .filter(isScript)
      .flatMap((name) => {
        const syntax = service.getSyntacticDiagnostics(FOLDER + name);
        const found = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(FOLDER + name);
        return found.map((diagnostic) => this.#problemOf(name, diagnostic));
      });
  }

  completions(name: string, position: number): Completions {
    const argument = this.#nameArgumentAt(name, position);
    if (!argument) return { options: this.#wordsAt(name, position) };
    const options = argument.choices.map((member) => ({
      label: member.name,
      type: argument.role === 'signal' ? 'property' : 'method',
      detail: argument.role,
      // What every widget has is seldom what is meant.
      boost: /\/(widget|base-object|object-mixin)\.d\.ts$/.test(homeOf(member)) ? -1 : 1,
    }));
    return { options, nameStart: argument.literal.getStart(this.#source(name)) + 1 };
  }

  #wordsAt(name: string, position: number): Completion[] {
    const service = this.#environment.languageService;
    const found = service.getCompletionsAtPosition(FOLDER + name, position, {});
    const completions: Completion[] = (found?.entries ?? []).map((entry) => ({
      label: entry.name,
      type: entry.kind,
      boost: /^on[a-z]+$/.test(entry.name) ? -50 : -Number.parseInt(entry.sortText) || 0,
    }));

    const inScope = new Set(completions.map(({ label }) => label));
    // An import fits wherever a global does.
    if (!inScope.has('globalThis')) return completions;
    for (const [label, { entry }] of exportedNames(this.#program, this.#entries)) {
      if (inScope.has(label)) continue;
      const missingImport = importOf(this.#source(name), label, entry);
      completions.push({ label, type: 'class', detail: entry, boost: -12, missingImport });
    }
    return completions;
  }

  /** Describes what stands at a position, or the completion `label` that is offered there. */
  describe(name: string, position: number, label?: string): Description | undefined {
    const argument = this.#nameArgumentAt(name, position);
    if (argument)
      return this.#describeSymbol(argument.owner.getProperty(label ?? argument.literal.text));
    const [service, path, none] = [this.#environment.languageService, FOLDER + name, undefined];
    const info = label
      ? service.getCompletionEntryDetails(path, position, label, none, none, none, none)
      : service.getQuickInfoAtPosition(path, position);
    if (!info) {
      return this.#describeSymbol(
        exportedNames(this.#program, this.#entries).get(label ?? '')?.symbol,
      );
    }
    return {
      signature: ts
        .displayPartsToString(info.displayParts)
        .replace(/^\(alias\) |\nimport \w+$/g, ''),
      documentation: ts.displayPartsToString(info.documentation),
    };
  }

  get #program(): ts.Program {
    return this.#environment.languageService.getProgram() as ts.Program;
  }

  #source(name: string): ts.SourceFile {
    return this.#program.getSourceFile(FOLDER + name) as ts.SourceFile;
  }

  #nameArgumentAt(name: string, position: number): NameArgument | undefined {
    const file = this.#source(name);
    return nameArgumentsAt(this.#program.getTypeChecker(), file, position).find(
      ({ literal }) => literal.getStart(file) <= position && position <= literal.end,
    );
  }

  #describeSymbol(symbol: ts.Symbol | undefined): Description | undefined {
    if (!symbol) return undefined;
    const checker = this.#program.getTypeChecker();
    const isValue = !(symbol.flags & ts.SymbolFlags.Type);
    const type = isValue ? `: ${checker.typeToString(checker.getTypeOfSymbol(symbol))}` : '';
    return {
      signature: symbol.name + type,
      documentation: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    };
  }

  #problemOf(name: string, { start = 0, length = 0, code, messageText }: ts.Diagnostic): Problem {
    const [file, checker] = [this.#source(name), this.#program.getTypeChecker()];
    const text = ts.flattenDiagnosticMessageText(messageText, '\n');
    const span = (from: number, to: number): Omit<Problem, 'text'> => {
      return { file: name, line: file.getLineAndCharacterOfPosition(from).line + 1, from, to };
    };
    // TypeScript blames the sender or the receiver for a wrong name.
    for (const argument of code === NO_OVERLOAD_MATCHES
      ? nameArgumentsAt(checker, file, start)
      : []) {
      const complaint = complaintAbout(checker, argument);
      const { literal } = argument;
      if (complaint)
        return { ...span(literal.getStart(file), literal.end), text: complaint, detail: text };
    }
    const missing = /^Cannot find name '(\w+)'/.exec(text)?.[1] ?? '';
    const entry = missing && exportedNames(this.#program, this.#entries).get(missing)?.entry;
    const missingImport = entry ? importOf(file, missing, entry) : undefined;
    return { ...span(start, start + length), text, missingImport };
  }
}

const homeOf = (symbol: ts.Symbol): string =>
  symbol.declarations?.at(0)?.getSourceFile().fileName ?? '';
