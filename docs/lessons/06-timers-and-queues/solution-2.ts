import { connect } from 'slotkit';
import { camera, countdown, layout } from './main.js';

// At the end of main.ts:
import { BaseObject, ProgressBar, Signal } from 'slotkit';

class Developer extends BaseObject {
  static override className = 'Developer';

  readonly progressed = new Signal<number>(this);

  develop(percent: number): void {
    // A real job would do one slice of its work here.
    if (percent < 100) this.progressed.emit(percent + 5);
  }
}

const developer = new Developer(camera);
const progress = new ProgressBar();
progress.setAccessibleName('Developed');
layout.addWidget(progress);

connect(countdown, 'finished', developer, () => developer.develop(0));
connect(developer, 'progressed', developer, 'develop', { type: 'queued' });
connect(developer, 'progressed', progress, 'setValue');
