// The course page's script.
import { backupButtons } from './view/backup-buttons.js';
import { wireProgress } from './view/progress.js';

wireProgress();
document.querySelector('.progress')?.after(backupButtons());
