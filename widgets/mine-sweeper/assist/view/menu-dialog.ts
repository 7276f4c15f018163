import { CheckBox, connect, HBoxLayout, Label, PushButton, VBoxLayout, type Widget } from 'slotkit';
import { ToolDialog } from './tool-dialog.js';
import type { ToolTr } from './tool-strings.js';

const PLAY = ['undo', 'replay', 'records', 'help'] as const;
const BRING = ['openFile', 'paste'] as const;
const TAKE = ['saveText', 'saveMbf', 'saveRawvf', 'copySnippet', 'copyLink'] as const;

type Command = (typeof PLAY | typeof BRING | typeof TAKE)[number];

export interface MenuState {
  readonly noGuess: boolean;
  readonly hasOverlay: boolean;
  readonly canUndo: boolean;
  /** Until the mines are laid, there is no board to save or replay. */
  readonly hasMines: boolean;
  readonly hasLink: boolean;
}

/** Everything that the toolbar has no room for. A button closes the menu before it acts. */
export class MenuDialog extends ToolDialog {
  static override className = 'MenuDialog';

  readonly buttons = {} as Record<Command, PushButton>;
  readonly noGuess = new CheckBox(() => this.tr('noGuess'));
  readonly overlay = new CheckBox(() => this.tr('overlay'));

  constructor(tr: ToolTr, state: MenuState, parent: Widget) {
    super(tr, () => tr('title'), parent);
    const settings = new VBoxLayout();
    settings.setSpacing(0);
    settings.addWidget(this.noGuess);
    settings.addWidget(this.overlay);
    const note = new Label(() => tr('menuNote'));
    this.setRows([this.#group(PLAY), settings, this.#group([...BRING, ...TAKE]), note]);

    const { buttons } = this;
    this.noGuess.setChecked(state.noGuess);
    this.overlay.setChecked(state.hasOverlay);
    buttons.undo.setEnabled(state.canUndo);
    for (const name of [...TAKE, 'replay'] as const) buttons[name].setEnabled(state.hasMines);
    buttons.copyLink.setVisible(state.hasLink);
  }

  /** Two buttons to a row. */
  #group(commands: readonly Command[]): VBoxLayout {
    const group = new VBoxLayout();
    for (let i = 0; i < commands.length; i += 2) {
      const row = new HBoxLayout();
      for (const name of commands.slice(i, i + 2)) {
        const button = (this.buttons[name] = new PushButton(() => this.tr(name)));
        button.setSizePolicy('Ignored', 'Preferred');
        row.addWidget(button, 1);
        connect(button, 'clicked', this, 'accept');
      }
      group.addLayout(row);
    }
    return group;
  }
}
