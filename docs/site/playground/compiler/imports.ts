// Imports what a learner has written but not imported.
import ts from 'typescript';

export interface Insertion {
  readonly from: number;
  readonly insert: string;
}

/** The entry of the package that gives each name. Of two entries, the first wins. */
export function exportedNames(
  program: ts.Program,
  entries: Record<string, string>,
): Map<string, { entry: string; symbol: ts.Symbol }> {
  const checker = program.getTypeChecker();
  const names = new Map<string, { entry: string; symbol: ts.Symbol }>();
  for (const [entry, path] of Object.entries(entries)) {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    for (const alias of module ? checker.getExportsOfModule(module) : []) {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      if (!names.has(alias.name)) names.set(alias.name, { entry, symbol });
    }
  }
  return names;
}

/** Adds a name to the file's last import from `entry`, or else writes an import at the top. */
export function importOf(file: ts.SourceFile, name: string, entry: string): Insertion {
  for (const { moduleSpecifier, importClause } of file.statements
    .filter(ts.isImportDeclaration)
    .reverse()) {
    const list = importClause?.phaseModifier ? undefined : importClause?.namedBindings;
    const last = list && ts.isNamedImports(list) ? list.elements.at(-1) : undefined;
    if (last && ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text === entry) {
      return { from: last.end, insert: `, ${name}` };
    }
  }
  return { from: 0, insert: `import { ${name} } from '${entry}';\n` };
}
