// The course page's script.
import { showProgress } from './view/progress.js';
import { watchStorage } from './work/storage.js';

showProgress();
watchStorage(showProgress);
