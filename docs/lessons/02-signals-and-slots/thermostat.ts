import { BaseObject, Signal } from 'slotkit';

export class Thermostat extends BaseObject {
  static override className = 'Thermostat';

  readonly targetChanged = new Signal<number>(this);
  #target = 0;

  get target(): number {
    return this.#target;
  }

  setTarget(degrees: number): void {
    if (degrees === this.#target) return;
    this.#target = degrees;
    this.targetChanged.emit(degrees);
  }
}
