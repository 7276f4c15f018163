// Turns one file into a module for the frame. The site's build and the worker both use it.
import ts from 'typescript';
import { GUARD, PROGRAM, type Module } from '../frame/protocol.js';
import { isScript } from '../program.js';

const { factory } = ts;

/** `./row.js`, `./row.ts` and `./row` all mean the file row.ts, and `./a.ui?raw` the file a.ui. */
function resolve(specifier: string): string {
  if (!specifier.startsWith('./')) return specifier;
  const name = specifier.slice(2);
  return PROGRAM + (name.endsWith('?raw') ? name.slice(0, -4) : name.replace(/(\.[jt]s)?$/, '.ts'));
}

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  const isImportCall =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isImportCall ? node.arguments[0] : undefined;
}

function lineOf(node: ts.Node, file: ts.SourceFile): number {
  const original = ts.getOriginalNode(node);
  return original.pos < 0
    ? 1
    : file.getLineAndCharacterOfPosition(original.getStart(file)).line + 1;
}

/** Makes a transformer from a function that picks one child of a node, and one that replaces it. */
function replacing(
  pick: (node: ts.Node) => ts.Node | undefined,
  replace: (child: ts.Node, parent: ts.Node, line: number) => ts.Node,
): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const source = ts.getOriginalNode(file, ts.isSourceFile);
    const visit = (node: ts.Node): ts.Node => {
      const picked = pick(node);
      const visitChild = (child: ts.Node): ts.Node =>
        child === picked ? replace(visit(child), node, lineOf(node, source)) : visit(child);
      return ts.visitEachChild(node, visitChild, context);
    };
    return visit(file) as ts.SourceFile;
  };
}

function bodyOf(node: ts.Node): ts.Node | undefined {
  if (ts.isIterationStatement(node, false)) return node.statement;
  return ts.isFunctionLike(node) && 'body' in node ? node.body : undefined;
}

/** Functions call the guard too, because promises and `processEvents()` can loop with no loop. */
function guarded(body: ts.Node, loop?: string): ts.Node {
  const place = loop ? [factory.createStringLiteral(loop)] : [];
  const call = factory.createCallExpression(factory.createIdentifier(GUARD), [], place);
  if (ts.isExpression(body)) return factory.createComma(call, body);
  const statements = ts.isBlock(body) ? body.statements : [body as ts.Statement];
  return factory.createBlock([factory.createExpressionStatement(call), ...statements], true);
}

/** A file that is no script becomes a module that exports its text. */
export function compile(name: string, text: string): Module {
  if (!isScript(name)) {
    return { code: `export default ${JSON.stringify(text)};`, mappings: '', imports: [] };
  }
  const imports: { specifier: string; line: number }[] = [];
  const resolveImports = replacing(specifierOf, (literal, _parent, line) => {
    if (!ts.isStringLiteralLike(literal)) return literal;
    imports.push({ specifier: resolve(literal.text), line });
    return factory.createStringLiteral(resolve(literal.text));
  });
  const addGuards = replacing(bodyOf, (body, parent, line) =>
    guarded(body, ts.isFunctionLike(parent) ? undefined : `${name}:${line}`),
  );
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: name,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      sourceMap: true,
      removeComments: true,
    },
    transformers: { after: [resolveImports, addGuards] },
  });
  const first = diagnostics?.at(0);
  return {
    code: outputText.replace(/\/\/# sourceMappingURL=.*$/, ''),
    mappings: (JSON.parse(sourceMapText ?? '') as { mappings: string }).mappings,
    imports,
    error: first && {
      text: ts.flattenDiagnosticMessageText(first.messageText, '\n'),
      line: text.slice(0, first.start).split('\n').length,
    },
  };
}
