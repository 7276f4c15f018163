// Writes the package's type declarations.
import ts from 'typescript';
import { entries, fromRoot } from './sources.js';

/** Returns the compiled program, which knows the types and the doc comments of the source. */
export function buildDeclarations() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot());
  const files = [...Object.values(entries), 'widgets/common/element-props.ts'].map(fromRoot);
  const program = ts.createProgram(files, {
    ...options,
    configFilePath: fromRoot('tsconfig.json'),
    noEmit: false,
    // `npm run lint` checks the types. Doing so here would be most of the build's time.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    outDir: fromRoot('dist/types'),
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  return program;
}
