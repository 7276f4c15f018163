import { UndoCommand, type Point } from 'slotkit';

export interface Circle extends Point {
  diameter: number;
}

/** Of the circles around a point, the one whose centre is nearest. */
export function circleAt(
  circles: readonly Circle[],
  { x, y }: Point,
): Circle | undefined {
  const distance = (circle: Circle): number =>
    Math.hypot(circle.x - x, circle.y - y);
  return circles
    .filter((circle) => distance(circle) < circle.diameter / 2)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export class AddCircle extends UndoCommand {
  constructor(
    private readonly circles: Circle[],
    private readonly circle: Circle,
  ) {
    super('circle');
  }

  override redo(): void {
    this.circles.push(this.circle);
  }

  override undo(): void {
    this.circles.pop();
  }
}

export class SetDiameter extends UndoCommand {
  constructor(
    private readonly circle: Circle,
    private readonly before: number,
    private readonly after: number,
  ) {
    super('diameter');
  }

  override redo(): void {
    this.circle.diameter = this.after;
  }

  override undo(): void {
    this.circle.diameter = this.before;
  }
}
