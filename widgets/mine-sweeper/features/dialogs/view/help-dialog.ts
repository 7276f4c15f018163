import { GridLayout, Label, type Action, type Translator } from 'slotkit';
import { featureStrings } from '../../view/strings.js';
import { ToolDialog } from '../../view/tool-dialog.js';
import { helpStrings } from './help-strings.js';

export class HelpDialog extends ToolDialog {
  static override className = 'HelpDialog';
  static override styles = `
    .sk-help-dialog { --sk-dialog-width: 32em }
    .sk-help-dialog [role='heading'] { margin-bottom: -0.5em; font-weight: 700 }`;

  constructor(translator: Translator, actions: readonly Action[]) {
    const tr = translator.use(helpStrings);
    super(translator.use(featureStrings), () => tr('helpTitle'));
    const rules = new Label(() => `${tr('rules')}\n${tr('menuNote')}`);
    const devices = (['mouse', 'touch', 'keyboard'] as const).flatMap((device) => {
      const heading = new Label(() => tr(device));
      heading.setAccessibleRole('heading');
      heading.ariaLevel = '3';
      return [heading, new Label(() => tr(`${device}Help`))];
    });
    const keys = new GridLayout();
    keys.setSpacing(2);
    keys.setColumnStretch(0, 1);
    keys.setColumnStretch(1, 3);
    for (const [row, action] of actions.filter(({ shortcut }) => shortcut).entries()) {
      keys.addWidget(new Label(action.shortcut), row, 0);
      keys.addWidget(new Label(() => action.iconText), row, 1);
    }
    this.setRows([rules, ...devices, keys]);
    // The focus starts here, so that a small screen shows the text from its beginning.
    rules.setFocusPolicy('ClickFocus');
  }
}
