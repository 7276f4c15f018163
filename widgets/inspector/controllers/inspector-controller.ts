import { BaseObject, connect, Signal, Timer, traceDeliveries, type Connection } from 'slotkit';
import { clamp } from '../../common/engine/clamp.js';
import { Cuts, type CutRequest } from '../model/cuts.js';
import type { LogState } from '../model/delivery-log.js';
import type { Delivery, Input } from '../model/delivery.js';
import { toMermaid } from '../model/mermaid.js';
import { Recorder } from '../model/recorder.js';
import type { Problem } from '../model/target.js';
import { scanWiring, type Edge, type WiringState } from '../model/wiring-graph.js';

/** The toolkit announces no new objects or connections, so the inspector looks for them. */
const SCAN_MS = 250;
/** A large tree is scanned less often, so that scanning takes about this share of the time. */
const SCAN_SHARE = 0.03;
const LONGEST_SCAN_MS = 2000;
/** The views hear of an input's deliveries soon, and of a game's frames a few times a second. */
const INPUT_REPORT_MS = 60;
const REPORT_MS = 250;
const GLOW_MS = 500;

/** What the controller needs to know of the page. */
export interface Surroundings {
  target(): BaseObject | Problem;
  /** The input that is being handled now. */
  input(): Input | null;
}

/** Watches one object's tree, and says what it finds. */
export class InspectorController extends BaseObject {
  static override className = 'InspectorController';

  /** Emitted after each scan, with the object or with the reason why there is none. */
  readonly targetScanned = new Signal<BaseObject | Problem>(this);
  /** It watches another object, or none. */
  readonly targetChanged = new Signal(this);
  readonly wiringChanged = new Signal<WiringState>(this);
  readonly delivered = new Signal<Delivery>(this);
  /** It is time to show the deliveries since the last report. */
  readonly reported = new Signal(this);
  /** The keys of the edges that have just carried a signal, or of the one stepped to. */
  readonly litChanged = new Signal<ReadonlySet<string>>(this);
  /** The user has moved to a delivery along the edge with this key. */
  readonly edgeReached = new Signal<string>(this);
  readonly exported = new Signal<string>(this);

  readonly #scanTimer = new Timer(this);
  readonly #reportTimer = new Timer(this);
  readonly #cuts = new Cuts();
  /** The connections that have delivered since the last report. */
  readonly #fired = new Set<Connection>();
  /** When each lit edge goes dark. */
  readonly #glowing = new Map<string, number>();
  readonly #page: Surroundings;
  #target: BaseObject | null = null;
  #edges: Edge[] = [];
  #selected: BaseObject | null = null;
  #stepped: Delivery | undefined;
  #lastScanMs = 0;
  #stopTracing: (() => void) | undefined;

  constructor(page: Surroundings, parent: BaseObject | null = null) {
    super(parent);
    this.#page = page;
    this.#scanTimer.setSingleShot(true);
    this.#reportTimer.setSingleShot(true);
    connect(this.#scanTimer, 'timeout', this, 'scan');
    connect(this.#reportTimer, 'timeout', this, 'report');
  }

  start(): void {
    this.#stopTracing ??= traceDeliveries(
      new Recorder({
        target: () => this.#followTarget(),
        input: () => this.#page.input(),
        delivered: (connection, delivery) => this.#note(connection, delivery),
      }),
    );
    this.scan();
  }

  /** Restores what was cut, and lets go of the target and of the toolkit. */
  stop(): void {
    this.#stopTracing?.();
    this.#stopTracing = undefined;
    this.#setTarget(null);
    this.#scanTimer.stop();
    this.#reportTimer.stop();
    this.#announceWiring();
  }

  override destroy(): void {
    this.stop();
    super.destroy();
  }

  scan(): void {
    if (!this.#stopTracing) return;
    const began = performance.now();
    const target = this.#followTarget();
    this.#edges = target ? scanWiring(target) : [];
    this.#cuts.follow(this.#edges);
    this.targetScanned.emit(this.#page.target());
    this.#announceWiring();
    const took = performance.now() - began;
    // The shorter of two scans counts, so that one stall does not leave the panes stale for long.
    const rest = Math.min(took, this.#lastScanMs) / SCAN_SHARE;
    this.#scanTimer.start(clamp(rest, SCAN_MS, LONGEST_SCAN_MS));
    this.#lastScanMs = took;
  }

  report(): void {
    const now = performance.now();
    for (const key of this.#keysOf(this.#fired)) this.#glowing.set(key, now + GLOW_MS);
    for (const [key, until] of this.#glowing) if (until <= now) this.#glowing.delete(key);
    this.#fired.clear();
    this.reported.emit();
    if (this.#glowing.size > 0) this.#reportIn(REPORT_MS);
  }

  /** A paused log lights the wire of its current delivery alone. */
  followLog({ isPaused, current }: LogState): void {
    const delivery = current?.entry?.latest;
    const stepped = this.#keysOf(new Set(delivery && [delivery.connection.deref()]));
    this.litChanged.emit(new Set(isPaused ? stepped : this.#glowing.keys()));
    if (delivery !== this.#stepped) for (const key of stepped) this.edgeReached.emit(key);
    this.#stepped = delivery;
  }

  /** While an object is selected, the switches act on its own connections alone. */
  selectObject(object: BaseObject | null): void {
    this.#selected = object;
    this.#announceWiring();
  }

  setCut({ key, isCut }: CutRequest): void {
    const edge = this.#edges.find((candidate) => candidate.key === key);
    if (edge) this.#cuts.set(edge, this.#selected, isCut);
    this.#announceWiring();
  }

  restoreAll(): void {
    this.#cuts.restoreAll();
    this.#announceWiring();
  }

  toMermaid(): string {
    const target = this.#page.target();
    return toMermaid(typeof target === 'string' ? [] : scanWiring(target));
  }

  exportWiring(): void {
    this.exported.emit(this.toMermaid());
  }

  /** Asked at every delivery, so that a widget is heard from the moment it enters the page. */
  #followTarget(): BaseObject | null {
    const found = this.#page.target();
    const target = typeof found === 'string' ? null : found;
    if (target !== this.#target) {
      this.#setTarget(target);
      this.#scanTimer.start(0);
    }
    return target;
  }

  #setTarget(target: BaseObject | null): void {
    this.#target = target;
    this.#edges = [];
    this.#selected = null;
    this.#cuts.restoreAll();
    this.#fired.clear();
    this.#glowing.clear();
    this.targetChanged.emit();
  }

  #note(connection: Connection, delivery: Delivery): void {
    this.#fired.add(connection);
    this.delivered.emit(delivery);
    this.#reportIn(delivery.place.input ? INPUT_REPORT_MS : REPORT_MS);
  }

  #reportIn(ms: number): void {
    if (!this.#reportTimer.isActive || ms < this.#reportTimer.interval) this.#reportTimer.start(ms);
  }

  #announceWiring(): void {
    const hasCuts = !this.#cuts.isEmpty;
    this.wiringChanged.emit({ edges: this.#edges, selected: this.#selected, hasCuts });
  }

  #keysOf(connections: ReadonlySet<Connection | undefined>): string[] {
    if (connections.size === 0) return [];
    const edges = this.#edges.filter((edge) => edge.connections.some((c) => connections.has(c)));
    return edges.map(({ key }) => key);
  }
}
