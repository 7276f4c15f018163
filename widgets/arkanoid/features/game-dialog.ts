import { connect, Dialog, DialogButtonBox, VBoxLayout } from 'slotkit';
import type { Translator, Widget } from 'slotkit';
import type { Problem } from '../problems.js';
import { Notice } from '../view/notice.js';
import styles from './dialogs.css?inline';
import { dialogStrings, type DialogTr } from './strings.js';

type Title = 'loadLevel' | 'saves' | 'winners' | 'settings' | 'title';

/** A column of content over a row of buttons. */
export abstract class GameDialog extends Dialog {
  static override className = 'GameDialog';
  static override styles = styles;

  readonly notice: Notice;
  protected readonly tr: DialogTr;
  protected readonly column = new VBoxLayout();
  protected readonly buttons = new DialogButtonBox(['Close']);

  constructor(title: Title, translator: Translator, parent: Widget) {
    super(parent);
    this.tr = translator.use(dialogStrings);
    this.notice = new Notice(translator, [], this);
    this.setWindowTitle(() => this.tr(title));
    this.column.setSpacing(8);
    const layout = new VBoxLayout(this);
    layout.setSpacing(12);
    layout.addLayout(this.column);
    layout.addWidget(this.notice);
    layout.addWidget(this.buttons);
    connect(this.buttons, 'rejected', this, 'reject');
  }

  showProblem(problem: Problem): void {
    this.notice.showProblem(problem);
    this.notice.scrollIntoView({ block: 'nearest' });
  }
}
