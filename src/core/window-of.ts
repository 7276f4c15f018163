/** A widget, as far as finding its window goes. */
export interface TreeMember<T> {
  readonly isWindow: boolean;
  readonly parentWidget: T | null;
}

/** Qt's `QWidget::window`. */
export function windowOf<T extends TreeMember<T>>(widget: TreeMember<T>): T {
  const { isWindow, parentWidget } = widget;
  return isWindow || !parentWidget ? (widget as T) : windowOf(parentWidget);
}
