import { groupBy } from './group-by.js';
import { classLabelOf } from './names.js';
import type { Edge, GraphNode } from './wiring-graph.js';

/** The wiring as a Mermaid flowchart. Folded objects get a double frame, and queued wires dots. */
export function toMermaid(edges: readonly Edge[]): string {
  const ids = nameNodes(edges);
  const nodes = [...ids].map(([{ label, objects }, id]) =>
    objects.length > 1 ? `${id}[[${quote(label)}]]` : `${id}[${quote(label)}]`,
  );
  // One arrow for all the wires between two nodes, because Mermaid piles up parallel labels.
  const bundles = groupBy(edges, ({ from, to, type }) => [ids.get(from), ids.get(to), type].join());
  const arrows = [...bundles.values()].map((bundle) => {
    const [{ from, to, type }] = bundle;
    const label = quote(...bundle.map(({ signal, slot }) => `${signal} → ${slot}`));
    return [ids.get(from), `${type === 'queued' ? '-.->' : '-->'}|${label}|`, ids.get(to)].join(
      ' ',
    );
  });
  return ['flowchart LR', ...nodes, ...arrows].join('\n  ') + '\n';
}

/** Ids come from class names, so that a new wire changes few lines of the text. */
function nameNodes(edges: readonly Edge[]): Map<GraphNode, string> {
  const ids = new Map<GraphNode, string>();
  const counts = new Map<string, number>();
  for (const node of new Set(edges.flatMap(({ from, to }) => [from, to]))) {
    const name = node.objects.length > 0 ? classLabelOf(node.objects[0]) : node.label;
    // Mermaid's keywords, such as `end`, begin with a small letter.
    const stem = name.replace(/[^A-Za-z\d]/g, '').replace(/^(?![A-Z])/, 'N');
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    ids.set(node, count > 1 ? `${stem}_${count}` : stem);
  }
  return ids;
}

/** Whatever Mermaid or HTML could take for syntax becomes a character code. */
function quote(...lines: string[]): string {
  const escape = (line: string): string =>
    line.replace(/["#%&;<>`|\\$\r\n]/g, (char) => `#${char.charCodeAt(0)};`);
  return `"${lines.map(escape).join('<br>')}"`;
}
