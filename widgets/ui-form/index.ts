import { defineWidget } from 'slotkit';
import { UiForm } from './ui-form.js';

defineWidget('ui-form', UiForm);

declare global {
  interface HTMLElementTagNameMap {
    'ui-form': UiForm;
  }
  interface GlobalEventHandlersEventMap {
    'form-load': CustomEvent<{ warnings: string[] }>;
    'form-error': CustomEvent<{ message: string }>;
  }
}

export { UiForm };
export { UiLoader } from './ui-loader.js';
