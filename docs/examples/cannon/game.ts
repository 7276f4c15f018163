import { BaseObject, connect, Signal, Timer } from 'slotkit';
import { ballAt, judge, placeTarget, type Point } from './rules.js';

const BALLS = 10;

export class Game extends BaseObject {
  /** Emitted whenever the picture is out of date. */
  readonly changed = new Signal(this);
  readonly hitsChanged = new Signal<number>(this);
  readonly ballsChanged = new Signal<number>(this);
  angle = 45;
  power = 70;
  target = placeTarget(Math.random);
  /** Where the latest ball has been. */
  trail: Point[] = [];
  readonly #timer = new Timer(this);
  #shot = { angle: 0, power: 0 };
  #hits = 0;
  #balls = BALLS;

  constructor(parent: BaseObject) {
    super(parent);
    connect(this.#timer, 'timeout', this, () => this.#fly());
  }

  get ball(): Point | undefined {
    return this.#timer.isActive ? this.trail.at(-1) : undefined;
  }

  get isOver(): boolean {
    return this.#balls === 0 && !this.#timer.isActive;
  }

  setAngle(angle: number): void {
    this.angle = angle;
    this.changed.emit();
  }

  setPower(power: number): void {
    this.power = power;
  }

  /** Does nothing while a ball is in the air. */
  fire(): void {
    if (this.#timer.isActive || this.isOver) return;
    this.#shot = { angle: this.angle, power: this.power };
    this.trail = [];
    this.#timer.start(16);
    this.ballsChanged.emit(--this.#balls);
  }

  restart(): void {
    this.#timer.stop();
    this.trail = [];
    this.target = placeTarget(Math.random);
    this.hitsChanged.emit((this.#hits = 0));
    this.ballsChanged.emit((this.#balls = BALLS));
    this.changed.emit();
  }

  #fly(): void {
    const { angle, power } = this.#shot;
    const ball = ballAt(angle, power, this.trail.length * 0.07);
    const outcome = judge(ball, this.target);
    this.trail.push(ball);
    if (outcome !== 'flying') this.#timer.stop();
    if (outcome === 'hit') {
      this.target = placeTarget(Math.random);
      this.hitsChanged.emit(++this.#hits);
    }
    this.changed.emit();
  }
}
