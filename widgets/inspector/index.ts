import { defineWidget } from 'slotkit';
import { SignalInspector } from './signal-inspector.js';

defineWidget('signal-inspector', SignalInspector);

declare global {
  interface HTMLElementTagNameMap {
    'signal-inspector': SignalInspector;
  }
}

export { SignalInspector };
