// Pieces of TypeScript. Whatever comes from a file goes through one of these, and so stays data.
const WIDTH = 100;

export function quote(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${escaped}'`;
}

export function identifierOf(name: string): string {
  return name.replace(/[^\p{ID_Continue}]/gu, '_').replace(/^(?![\p{ID_Start}_])/u, '_');
}

/** `name`, or else `name_2` and so on. It is added to `taken`. */
export function uniqueIn(taken: Set<string>, name: string): string {
  let unique = name;
  for (let n = 2; taken.has(unique); n++) unique = `${name}_${n}`;
  taken.add(unique);
  return unique;
}

export function comment(text: string): string[] {
  const lines = text.replace(/\s+/g, ' ').match(/\S.{0,95}(?= |$)|\S+/g) ?? [];
  return lines.map((line) => `// ${line}`);
}

/** Items on one line if they fit at this indent, and else one on each. */
export function list(open: string, items: string[], close: string, indent = 4): string {
  const line = open + items.join(', ') + close;
  const isOneList = items.length === 1 && items[0].startsWith('[\n');
  if (indent + line.length <= WIDTH || isOneList) return line;
  return `${open.trimEnd()}\n${items.map((item) => `  ${item},\n`).join('')}${close.trimStart()}`;
}
