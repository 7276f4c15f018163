import { connect, GridLayout, Label, ToolButton } from 'slotkit';
import type { Action, UiText, Widget } from 'slotkit';
import { clickOnce } from '../../common/click-once.js';

/** A label with a CSS class that says what it is for. */
export function textLabel(role: string, text: UiText = ''): Label {
  const label = new Label(text);
  label.classList.add(role);
  return label;
}

/** A button that fills its place in a layout, and is hidden while its action is. */
export function buttonFor(action: Action, { repeats = false } = {}): ToolButton {
  const button = new ToolButton();
  button.setDefaultAction(action);
  button.setToolButtonStyle('TextOnly');
  button.setSizePolicy('Preferred', 'Fixed');
  button.setVisible(action.isVisible);
  connect(action, 'changed', button, function updateVisible() {
    button.setVisible(action.isVisible);
  });
  if (!repeats) clickOnce(button);
  return button;
}

/** Fills a grid row by row, with equal columns. The first widget may take a whole row. */
export function gridOf(widgets: Widget[], columns: number, firstSpan = 1): GridLayout {
  const grid = new GridLayout();
  grid.setSpacing(5);
  widgets.forEach((widget, index) => {
    const cell = index === 0 ? 0 : index + firstSpan - 1;
    grid.addWidget(widget, Math.floor(cell / columns), cell % columns, 1, index ? 1 : firstSpan);
    grid.setColumnStretch(cell % columns, 1);
  });
  return grid;
}
