import { BaseObject, Signal, type Widget } from 'slotkit';

/** Lets the user drop a file on a widget, which has `data-dropping` while one is held over it. */
export class FileDrop extends BaseObject {
  static override className = 'FileDrop';

  readonly fileDropped = new Signal<File>(this);

  constructor(target: Widget) {
    super(target);
    target.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      target.toggleAttribute('data-dropping', true);
    });
    target.addEventListener('dragleave', () => target.removeAttribute('data-dropping'));
    target.addEventListener('drop', (event) => {
      target.removeAttribute('data-dropping');
      const file = event.dataTransfer?.files.item(0);
      if (!file) return;
      event.preventDefault();
      this.fileDropped.emit(file);
    });
  }
}
