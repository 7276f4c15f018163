import ts from 'typescript';
import { fromRoot } from '../../.build/sources.js';

/** Compiles a text that imports the toolkit's source, along with other files. */
export function programOf(source, otherFiles = []) {
  const file = fromRoot('docs/program.ts');
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, fromRoot(''));
  options.pathsBasePath = fromRoot('');
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
  return { program: ts.createProgram([file, ...otherFiles], options, host), file };
}

/** What the compiler says about a program, by line from 1. */
export function complaintsAbout(source) {
  const { program, file } = programOf(source);
  const parsed = program.getSourceFile(file);
  return Object.fromEntries(
    program
      .getSemanticDiagnostics(parsed)
      .map(({ start, messageText }) => [
        parsed.getLineAndCharacterOfPosition(start).line + 1,
        ts.flattenDiagnosticMessageText(messageText, '\n'),
      ]),
  );
}
