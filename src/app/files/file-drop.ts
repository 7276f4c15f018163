import { BaseObject } from '../../core/base-object.js';
import { Signal } from '../../core/signal.js';
import type { Widget } from '../../widget/widget.js';

/**
 * Lets the user drop a file on a widget, which has `data-dropping` while one is held over it. The
 * innermost such widget takes the file, and the page hears nothing of it.
 */
export class FileDrop extends BaseObject {
  static override className = 'FileDrop';

  readonly fileDropped = new Signal<File>(this);

  constructor(target: Widget) {
    super(target);
    const follow = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      const isTaken = !this.isDestroyed && target.isEnabled;
      if (!isTaken || !dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      target.toggleAttribute('data-dropping', type === 'dragover');
      const file = dataTransfer.files.item(0);
      if (type === 'drop' && file) this.fileDropped.emit(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      target.addEventListener(type, follow);
    }
  }
}
