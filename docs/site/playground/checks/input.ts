// Sends the events that a browser sends for a mouse and a keyboard.

/** In pixels from a widget's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Button = 'left' | 'right';

const SPREADS = { bubbles: true, cancelable: true, composed: true };

/** The browser's own control in a widget, or else the widget. */
export function controlOf(widget: HTMLElement): HTMLElement {
  const { native } = widget as { native?: unknown };
  return native instanceof HTMLElement ? native : widget;
}

export function sendMouse(
  widget: HTMLElement,
  step: 'hover' | 'down' | 'drag' | 'up' | 'click',
  at?: Point,
  button: Button = 'left',
): void {
  const target = controlOf(widget);
  if (target.matches(':disabled')) return;
  const { left, top, width, height } = widget.getBoundingClientRect();
  const isMove = step === 'hover' || step === 'drag';
  const isHeld = step === 'down' || step === 'drag';
  const init = {
    ...SPREADS,
    view: window,
    clientX: left + (at?.x ?? width / 2),
    clientY: top + (at?.y ?? height / 2),
    button: button === 'left' || isMove ? 0 : 2,
    buttons: isHeld ? (button === 'left' ? 1 : 2) : 0,
    detail: isMove ? 0 : 1,
  };
  if (step === 'click') {
    target.dispatchEvent(new MouseEvent(button === 'left' ? 'click' : 'contextmenu', init));
    return;
  }
  const name = isMove ? 'move' : step;
  const pointer = { ...init, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  target.dispatchEvent(new PointerEvent(`pointer${name}`, pointer));
  target.dispatchEvent(new MouseEvent(`mouse${name}`, init));
}

/** `keys` is written as a shortcut is: `3`, `ArrowLeft`, `Ctrl+Z`. */
export function sendKey(widget: HTMLElement, keys: string): void {
  const [name, ...held] = keys.split(/\+(?!$)/).reverse();
  const isLetter = /^[a-z]$/i.test(name);
  const key = isLetter && held.length > 0 && !held.includes('Shift') ? name.toLowerCase() : name;
  // On a Mac, a shortcut's Ctrl is the Command key.
  const control = navigator.userAgent.includes('Mac') ? 'metaKey' : 'ctrlKey';
  const init = {
    ...SPREADS,
    key: key === 'Space' ? ' ' : key,
    code: isLetter ? `Key${name.toUpperCase()}` : name.replace(/^\d$/, 'Digit$&'),
    [control]: held.includes('Ctrl'),
    shiftKey: held.includes('Shift'),
    altKey: held.includes('Alt'),
  };
  for (const type of ['keydown', 'keyup']) {
    controlOf(widget).dispatchEvent(new KeyboardEvent(type, init));
  }
}

export function sendText(widget: HTMLElement, text: string): void {
  const field = controlOf(widget) as HTMLInputElement;
  if (field.disabled || field.readOnly) return;
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = [...field.options].findIndex((option) => option.text === text);
  } else {
    field.value = text;
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, SPREADS));
}
