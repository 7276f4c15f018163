import { htmlNode, Widget } from 'slotkit';

type Figure = [name: string, value: string | number];

/** A row of figures, each under its name. */
export class Figures extends Widget {
  static override className = 'Figures';

  #figures = (): Figure[] => [];

  /** The function is called at every paint, so that it can follow the language. */
  setFigures(figures: () => Figure[]): void {
    this.#figures = figures;
    this.update();
  }

  protected override paintEvent(): void {
    const items = this.#figures().map(([name, value]) =>
      htmlNode('div', {}, htmlNode('dt', {}, name), htmlNode('dd', {}, String(value))),
    );
    this.replaceChildren(htmlNode('dl', {}, ...items));
  }
}
