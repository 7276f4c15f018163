// What TypeScript cannot list by itself: the names that fit the strings of a `connect()` call.
import ts from 'typescript';

/** One of the two strings, with the members that it may name. */
export interface NameArgument {
  readonly literal: ts.StringLiteralLike;
  readonly role: 'signal' | 'slot';
  readonly owner: ts.Type;
  readonly choices: readonly ts.Symbol[];
}

function payloadOf(checker: ts.TypeChecker, member: ts.Symbol | undefined): ts.Type | undefined {
  const payload = member && checker.getTypeOfSymbol(member).getProperty('payloadType');
  return payload && checker.getTypeOfSymbol(payload);
}

/** Leaves out what is private or protected, and the hundreds of members of `HTMLElement`. */
function ownMembers(type: ts.Type): ts.Symbol[] {
  return type.getProperties().filter(({ name, declarations: [declaration] = [] }) => {
    if (!(declaration as ts.Declaration | undefined) || /^(#|__@)|Callback$/.test(name))
      return false;
    const flags = ts.getCombinedModifierFlags(declaration);
    const isHidden = flags & ts.ModifierFlags.NonPublicAccessibilityModifier;
    return !isHidden && !declaration.getSourceFile().fileName.startsWith('/lib.');
  });
}

function takes(checker: ts.TypeChecker, member: ts.Symbol, payload: ts.Type | undefined): boolean {
  const fits = (wanted: ts.Type): boolean =>
    !payload || checker.isTypeAssignableTo(payload, wanted);
  const forwarded = payloadOf(checker, member);
  if (forwarded) return Boolean(forwarded.flags & ts.TypeFlags.Void) || fits(forwarded);
  const isOptional = ({ valueDeclaration }: ts.Symbol): boolean =>
    !valueDeclaration ||
    !ts.isParameter(valueDeclaration) ||
    checker.isOptionalParameter(valueDeclaration);
  return checker
    .getTypeOfSymbol(member)
    .getCallSignatures()
    .some(
      ({ parameters }) =>
        parameters.length === 0 ||
        (fits(checker.getTypeOfSymbol(parameters[0])) && parameters.slice(1).every(isOptional)),
    );
}

/** The signal and slot strings of the `connect()` or `disconnect()` call around a position. */
export function nameArgumentsAt(
  checker: ts.TypeChecker,
  file: ts.SourceFile,
  position: number,
): NameArgument[] {
  const innermost = (node: ts.Node): ts.CallExpression | undefined => {
    if (position < node.pos || position > node.end) return undefined;
    const isCall =
      ts.isCallExpression(node) && /^(dis)?connect$/.test(node.expression.getText(file));
    return ts.forEachChild(node, innermost) ?? (isCall ? node : undefined);
  };
  const args = innermost(file)?.arguments ?? [];
  const found: NameArgument[] = [];
  let payload: ts.Type | undefined;
  for (const [i, literal] of args.entries()) {
    if (i === 0 || !ts.isStringLiteralLike(literal)) continue;
    const owner = checker.getNonNullableType(checker.getTypeAtLocation(args[i - 1]));
    const members = ownMembers(owner);
    if (i === 1) {
      payload = payloadOf(checker, owner.getProperty(literal.text));
      const choices = members.filter((member) => payloadOf(checker, member));
      found.push({ literal, role: 'signal', owner, choices });
    } else {
      const choices = members.filter((member) => takes(checker, member, payload));
      found.push({ literal, role: 'slot', owner, choices });
    }
  }
  return found;
}

/** Says in the course's words why a name does not fit, if it does not. */
export function complaintAbout(
  checker: ts.TypeChecker,
  argument: NameArgument,
): string | undefined {
  const { literal, role, owner, choices } = argument;
  if (owner.flags & ts.TypeFlags.Any || choices.some(({ name }) => name === literal.text)) {
    return undefined;
  }
  const member = owner.getProperty(literal.text);
  const className = checker.typeToString(checker.getApparentType(owner));
  if (role === 'signal') {
    const names = choices.map(({ name }) => name).join(', ') || 'none';
    return `${className} has no signal '${literal.text}'. Its signals: ${names}.`;
  }
  if (!member) return `${className} has no slot '${literal.text}'.`;
  if (!ownMembers(owner).includes(member)) return undefined;
  const type = checker.typeToString(checker.getTypeOfSymbol(member));
  return `${className}'s '${literal.text}' cannot take this signal's value. Its type is ${type}.`;
}
