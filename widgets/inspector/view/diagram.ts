import { htmlNode, Signal, svgNode } from 'slotkit';
import type { CutRequest } from '../model/cuts.js';
import { layOut, type Card, type DiagramLayout } from './diagram-layout.js';
import styles from './diagram.css?inline';
import { Scroller } from './scroller.js';
import type { ShownEdge } from './shown-edges.js';
import type { InspectorTr } from './strings.js';

/** Pixels around a wire that must show too, for the names at its ends to be read. */
const EDGE_MARGIN = 30;
/** A name of this length fits a card even on a phone. */
const SHORT_NAME = 15;

/** The connections as a picture. A wire lights up as it delivers, and a click on it cuts it. */
export class Diagram extends Scroller {
  static override className = 'InspectorDiagram';
  static override styles = styles;

  readonly cutRequested = new Signal<CutRequest>(this);
  readonly #tr: InspectorTr;
  #edges: ShownEdge[] = [];
  #lit: ReadonlySet<string> = new Set();
  /** The wires and ports of the picture, each with the keys of the edges that light it. */
  readonly #lamps = new Map<Element, string[]>();
  /** All that the picture shows, as text, so that an equal one is not drawn again. */
  #drawn = '';

  constructor(tr: InspectorTr) {
    super();
    this.#tr = tr;
    this.setAccessibleRole('img');
    this.setAccessibleName(() => tr('diagramName'));
    // So that the keyboard can scroll it.
    this.setFocusPolicy('StrongFocus');
  }

  setEdges(edges: ShownEdge[]): void {
    this.#edges = edges;
    this.update();
  }

  setLit(keys: ReadonlySet<string>): void {
    this.#lit = keys;
    this.update();
  }

  scrollToEdge(key: string): void {
    const [wire] =
      [...this.#lamps].find(([lamp, keys]) => lamp.matches('.wire') && keys[0] === key) ?? [];
    if (!wire) return;
    // scrollIntoView() would scroll the page too.
    const [inner, outer] = [wire.getBoundingClientRect(), this.getBoundingClientRect()];
    if (inner.top > outer.top + EDGE_MARGIN && inner.bottom < outer.bottom - EDGE_MARGIN) return;
    this.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const content = this.#edges.map(({ key, from, to, isCut }) => [
      key,
      from.label,
      to.label,
      isCut,
    ]);
    const picture = JSON.stringify([this.#tr('signals'), content]);
    if (picture !== this.#drawn) this.#draw();
    this.#drawn = picture;
    for (const [element, keys] of this.#lamps) {
      element.classList.toggle(
        'lit',
        keys.some((key) => this.#lit.has(key)),
      );
    }
  }

  #draw(): void {
    this.#lamps.clear();
    if (this.#edges.length === 0) {
      this.replaceChildren(htmlNode('p', { class: 'note' }, this.#tr('noWires')));
      return;
    }
    const layout = layOut(this.#edges);
    const picture = htmlNode(
      'div',
      { class: 'picture' },
      htmlNode('span', { class: 'heading' }, this.#tr('signals')),
      htmlNode('span'),
      htmlNode('span', { class: 'heading' }, this.#tr('slots')),
      htmlNode('div', { class: 'senders' }, ...layout.senders.map((card) => this.#card(card))),
      this.#wires(layout),
      htmlNode('div', { class: 'receivers' }, ...layout.receivers.map((card) => this.#card(card))),
    );
    picture.style.setProperty('--rows', String(layout.height));
    this.replaceChildren(picture);
  }

  #card({ node, top, ports }: Card): HTMLElement {
    const card = htmlNode('div', { class: 'card' }, nameNode('b', node.label));
    card.classList.toggle('folded', node.objects.length > 1);
    card.style.setProperty('--top', String(top));
    for (const { name, edges } of ports) {
      const port = nameNode('div', name);
      port.className = 'port';
      this.#lamps.set(
        port,
        edges.map(({ key }) => key),
      );
      card.append(port);
    }
    return card;
  }

  #wires({ starts, ends, height }: DiagramLayout): SVGElement {
    const wires = this.#edges.map((edge) => {
      const [start, end] = [starts.get(edge) ?? 0, ends.get(edge) ?? 0];
      const d = `M0 ${start} C0.5 ${start} 0.5 ${end} 1 ${end}`;
      const wire = svgNode(
        'g',
        { class: `wire ${edge.type}${edge.isCut ? ' cut' : ''}` },
        svgNode('title', {}, `${edge.signal} → ${edge.slot}`),
        svgNode('path', { d, class: 'grip' }),
        svgNode('path', { d, class: 'line' }),
      );
      // The browser sends no click for a drag, or for a tap that stops a scroll.
      wire.onclick = () => {
        if (this.isEnabled) this.cutRequested.emit({ key: edge.key, isCut: !edge.isCut });
      };
      this.#lamps.set(wire, [edge.key]);
      return wire;
    });
    return svgNode('svg', { viewBox: `0 0 1 ${height}`, preserveAspectRatio: 'none' }, ...wires);
  }
}

/** Only a long name gets a tooltip and is clipped: each clip adds to every frame of the page. */
function nameNode(tag: 'b' | 'div', name: string): HTMLElement {
  return htmlNode(tag, name.length > SHORT_NAME ? { title: name } : {}, name);
}
