import {
  connect,
  Dialog,
  Label,
  PushButton,
  VBoxLayout,
  type Translator,
  type Widget,
} from 'slotkit';
import { dialogStrings } from './dialog-strings.js';

export class HelpDialog extends Dialog {
  static override className = 'HelpDialog';
  static override styles = `
    .sk-help-dialog { --sk-dialog-width: 32em }
    .sk-help-dialog [role='heading'] { margin-top: 0.6em; font-weight: 700 }`;

  static async open(translator: Translator, parent: Widget): Promise<void> {
    const dialog = new HelpDialog(translator, parent);
    await dialog.exec();
    dialog.destroy();
  }

  constructor(translator: Translator, parent: Widget) {
    super(parent);
    const tr = translator.use(dialogStrings);
    this.setWindowTitle(() => tr('helpTitle'));

    const rules = new Label(() => tr('rules'));
    // The focus starts here, so that a small screen shows the text from its beginning.
    rules.setFocusPolicy('ClickFocus');
    const layout = new VBoxLayout(this);
    layout.setSpacing(2);
    layout.addWidget(rules);
    for (const device of ['mouse', 'touch', 'keyboard'] as const) {
      const heading = new Label(() => tr(device));
      heading.setAccessibleRole('heading');
      heading.ariaLevel = '3';
      layout.addWidget(heading);
      layout.addWidget(new Label(() => tr(`${device}Help`)));
    }

    const close = new PushButton(() => tr('close'));
    close.setDefault(true);
    layout.addSpacing(12);
    layout.addWidget(close, 0, { horizontal: 'end' });
    connect(close, 'clicked', this, 'accept');
  }
}
