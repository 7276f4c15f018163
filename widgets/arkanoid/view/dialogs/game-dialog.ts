import { connect, Dialog, PushButton, VBoxLayout } from 'slotkit';
import type { Tr, Translator, UiText, Widget } from 'slotkit';
import styles from './dialogs.css?inline';
import { dialogStrings, type DialogMessages } from './strings.js';

type Title = 'menu' | 'loadLevel' | 'saves' | 'winners' | 'settings' | 'language' | 'title';

/** A column of content over a Close button. */
export abstract class GameDialog extends Dialog {
  static override className = 'GameDialog';
  static override styles = styles;

  protected readonly tr: Tr<DialogMessages>;
  protected readonly column = new VBoxLayout();
  protected readonly closeButton: PushButton;

  constructor(
    title: Title,
    protected readonly translator: Translator,
    parent: Widget,
  ) {
    super(parent);
    this.tr = translator.use(dialogStrings);
    this.setWindowTitle(() => this.tr(title));
    this.closeButton = new PushButton(() => this.tr('close'));
    this.column.setSpacing(8);
    const layout = new VBoxLayout(this);
    layout.setSpacing(16);
    layout.addLayout(this.column);
    layout.addWidget(this.closeButton, 0, { horizontal: 'end' });
    connect(this.closeButton, 'clicked', this, 'reject');
  }

  /** Adds a button that closes the dialog and then acts. */
  addAction(text: UiText, action: () => void): PushButton {
    const button = this.actionButton(text, action);
    this.column.addWidget(button);
    return button;
  }

  protected actionButton(text: UiText, action: () => void): PushButton {
    const button = new PushButton(text);
    connect(button, 'clicked', this, 'accept');
    connect(button, 'clicked', this, action);
    return button;
  }

  protected formatDate(time: number, timeStyle?: 'short'): string {
    return new Date(time).toLocaleString(this.translator.language, {
      dateStyle: 'medium',
      timeStyle,
    });
  }
}
