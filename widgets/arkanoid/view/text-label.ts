import { Label, type UiText } from 'slotkit';

/** A label with a CSS class that says what it is for. */
export function textLabel(role: string, text: UiText = ''): Label {
  const label = new Label(text);
  label.classList.add(role);
  return label;
}
