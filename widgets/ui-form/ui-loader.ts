import { BaseObject, Widget } from 'slotkit';
import { FormBuilder } from './form-builder.js';
import { planForm } from './plan/plan-form.js';
import type { WidgetClass } from './tables/classes.js';

/** Qt's `QUiLoader`: builds the widgets that a Qt Designer `.ui` file describes. */
export class UiLoader extends BaseObject {
  static override className = 'UiLoader';

  readonly #classes = new Map<string, WidgetClass>();
  #warnings: string[] = [];

  /** What the last form that loaded had to do without. Each kind is listed once. */
  get warnings(): string[] {
    return [...this.#warnings];
  }

  /**
   * Makes the loader use `type` for the class that files call `name`: a promoted widget, a class
   * that the toolkit lacks, or the form's own `<class>`. It is made with no arguments.
   */
  registerCustomWidget(name: string, type: new () => Widget): void {
    if (!((type as Partial<typeof Widget> | undefined)?.prototype instanceof Widget)) {
      throw new TypeError("Write registerCustomWidget('Name', aSubclassOfWidget).");
    }
    this.#classes.set(name, type);
  }

  /** Takes the file's content. Returns the top widget, or throws with the cause. */
  load(input: string | Uint8Array, parent: Widget | null = null): Widget {
    const form = this.#build(input);
    form.setParent(parent);
    return form;
  }

  /** Builds the form in a widget that exists, as `ui->setupUi(this)` does in a constructor. */
  setupUi(form: Widget, input: string | Uint8Array): void {
    if (!(form instanceof Widget)) throw new TypeError('Write setupUi(widget, content).');
    this.#build(input, form);
  }

  #build(input: string | Uint8Array, form?: Widget): Widget {
    const plan = planForm(input, this.#classes, form?.constructor as WidgetClass | undefined);
    const { type, base, qtClass } = plan.top;
    if (type !== base && !(type.prototype instanceof base)) {
      throw new TypeError(
        `The form is a ${qtClass}, so its class must extend ${(base as typeof Widget).className}.`,
      );
    }
    const top = new FormBuilder(plan).build(form);
    this.#warnings = plan.warnings;
    return top;
  }
}
