import {
  BaseObject,
  connect,
  Signal,
  Timer,
  traceDeliveries,
  type Connection,
  type Widget,
} from 'slotkit';
import { clamp } from '../common/engine/clamp.js';
import { Cuts } from './model/cuts.js';
import { DeliveryLog, type LogState } from './model/delivery-log.js';
import type { Delivery } from './model/delivery.js';
import { Recorder } from './model/recorder.js';
import type { Problem } from './model/target.js';
import { scanWiring, type Edge, type WiringState } from './model/wiring-graph.js';

/** The toolkit announces no new objects or connections, so the inspector looks for them. */
const SCAN_MS = 250;
/** A large tree is scanned less often, so that scanning takes about this share of the time. */
const SCAN_SHARE = 0.03;
const LONGEST_SCAN_MS = 2000;
/** However fast the deliveries come, the views hear of them no more often than this. */
const REPORT_MS = 80;
const RUSH_REPORT_MS = 300;
const GLOW_MS = 500;

/** Watches one widget, and tells the views what it finds. It knows none of them. */
export class InspectorController extends BaseObject {
  static override className = 'InspectorController';

  /** Emitted after each scan, with the widget or with the reason why there is none. */
  readonly targetScanned = new Signal<Widget | Problem>(this);
  readonly wiringChanged = new Signal<WiringState>(this);
  readonly logChanged = new Signal<LogState>(this);
  /** The keys of the edges that have just carried a signal, or of the one stepped to. */
  readonly litChanged = new Signal<ReadonlySet<string>>(this);
  /** The user has moved to a delivery along the edge with this key. */
  readonly edgeReached = new Signal<string>(this);

  readonly #scanTimer = new Timer(this);
  readonly #reportTimer = new Timer(this);
  readonly #log = new DeliveryLog();
  readonly #cuts = new Cuts();
  /** The connections that have delivered since the last report. */
  readonly #fired = new Set<Connection>();
  /** When each lit edge goes dark. */
  readonly #glowing = new Map<string, number>();
  readonly #findTarget: () => Widget | Problem;
  #target: Widget | null = null;
  #edges: Edge[] = [];
  #selected: BaseObject | null = null;
  #lastScanMs = 0;
  #stopTracing: (() => void) | undefined;

  constructor(findTarget: () => Widget | Problem, parent: BaseObject) {
    super(parent);
    this.#findTarget = findTarget;
    this.#scanTimer.setSingleShot(true);
    this.#reportTimer.setSingleShot(true);
    connect(this.#scanTimer, 'timeout', this, 'scan');
    connect(this.#reportTimer, 'timeout', this, 'beat');
  }

  start(): void {
    this.#stopTracing ??= traceDeliveries(
      new Recorder({
        target: () => this.#followTarget(),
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
    this.targetScanned.emit('missing');
    this.#announceWiring();
    this.#report();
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
    this.targetScanned.emit(this.#findTarget());
    this.#announceWiring();
    const took = performance.now() - began;
    // The shorter of two scans counts, so that one stall does not leave the panes stale for long.
    const rest = Math.min(took, this.#lastScanMs) / SCAN_SHARE;
    this.#scanTimer.start(clamp(rest, SCAN_MS, LONGEST_SCAN_MS));
    this.#lastScanMs = took;
  }

  beat(): void {
    this.#log.rush.beat();
    this.#report();
  }

  #report(): void {
    const now = performance.now();
    for (const { key } of this.#edgesWith(this.#fired)) this.#glowing.set(key, now + GLOW_MS);
    for (const [key, until] of this.#glowing) if (until <= now) this.#glowing.delete(key);
    this.#fired.clear();
    this.logChanged.emit(this.#log.state);
    this.litChanged.emit(new Set(this.#log.isPaused ? this.#steppedKeys() : this.#glowing.keys()));
    if (this.#glowing.size > 0 || this.#log.rush.isOn) this.#reportSoon();
  }

  /** While an object is selected, the switches act on its own connections alone. */
  selectObject(object: BaseObject | null): void {
    this.#selected = object;
    this.#announceWiring();
  }

  setCut({ key, isCut }: { key: string; isCut: boolean }): void {
    const edge = this.#edges.find((candidate) => candidate.key === key);
    if (edge) this.#cuts.set(edge, this.#selected, isCut);
    this.#announceWiring();
  }

  restoreAll(): void {
    this.#cuts.restoreAll();
    this.#announceWiring();
  }

  setFilter(filter: string): void {
    this.#log.setFilter(filter);
    this.#report();
  }

  setPaused(isPaused: boolean): void {
    this.#log.setPaused(isPaused);
    this.#report();
  }

  selectDelivery(delivery: Delivery): void {
    this.#log.select(delivery);
    this.#reportStep();
  }

  step(): void {
    this.#log.step();
    this.#reportStep();
  }

  stepBack(): void {
    this.#log.stepBack();
    this.#reportStep();
  }

  clearLog(): void {
    this.#log.clear();
    this.#report();
  }

  /** Asked at every delivery, so that a widget is heard from the moment it enters the page. */
  #followTarget(): Widget | null {
    const found = this.#findTarget();
    const target = typeof found === 'string' ? null : found;
    if (target !== this.#target) {
      this.#setTarget(target);
      this.#scanTimer.start(0);
      this.#reportSoon();
    }
    return target;
  }

  #setTarget(target: Widget | null): void {
    this.#target = target;
    this.#edges = [];
    this.#selected = null;
    this.#cuts.restoreAll();
    this.#fired.clear();
    this.#glowing.clear();
    this.#log.clear();
  }

  #note(connection: Connection, delivery: Delivery | null): void {
    this.#fired.add(connection);
    if (delivery) this.#log.add(delivery);
    this.#reportSoon();
  }

  #reportStep(): void {
    this.#report();
    for (const key of this.#steppedKeys()) this.edgeReached.emit(key);
  }

  #reportSoon(): void {
    if (this.#reportTimer.isActive || !this.#stopTracing) return;
    this.#reportTimer.start(this.#log.rush.isOn ? RUSH_REPORT_MS : REPORT_MS);
  }

  #announceWiring(): void {
    const hasCuts = !this.#cuts.isEmpty;
    this.wiringChanged.emit({ edges: this.#edges, selected: this.#selected, hasCuts });
  }

  #edgesWith(connections: ReadonlySet<Connection | undefined>): Edge[] {
    if (connections.size === 0) return [];
    return this.#edges.filter((edge) => edge.connections.some((one) => connections.has(one)));
  }

  #steppedKeys(): string[] {
    return this.#edgesWith(new Set([this.#log.current?.connection.deref()])).map(({ key }) => key);
  }
}
