import { BaseObject, connect, Label, Signal } from 'slotkit';
import { camera, countdown, layout } from './main.js';

// Check: The slices all run inside one call
class Developer extends BaseObject {
  readonly progressed = new Signal<number>(this);

  develop(percent: number): void {
    if (percent < 100) this.progressed.emit(percent + 5);
  }
}

const developer = new Developer(camera);
const progress = new Label();
layout.addWidget(progress);

connect(countdown, 'finished', developer, () => developer.develop(0));
connect(developer, 'progressed', progress, 'setNum');
connect(developer, 'progressed', developer, 'develop');
