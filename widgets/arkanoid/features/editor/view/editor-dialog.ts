import { connect, Dialog, DialogButtonBox, FileDrop, HBoxLayout } from 'slotkit';
import { ToolBar, VBoxLayout } from 'slotkit';
import type { ToolButton, Translator, UndoStack, Widget } from 'slotkit';
import { clickOnce } from '../../../../common/click-once.js';
import type { Problem } from '../../../problems.js';
import { createActions, type EditorActions } from '../actions.js';
import styles from './editor-dialog.css?inline';
import { GridCanvas } from './grid-canvas.js';
import { LevelForm } from './level-form.js';
import { PaletteView } from './palette-view.js';
import { PlayTestDialog } from './play-test-dialog.js';
import { EditorStatusBar } from './status-bar.js';
import { editorStrings } from './strings.js';
import { Workbench } from './workbench.js';

/** The editor's window. It fills the screen, however small the game is. */
export class EditorDialog extends Dialog {
  static override className = 'EditorDialog';
  static override styles = styles;

  readonly fileDrop = new FileDrop(this);
  readonly commands: EditorActions;
  readonly canvas: GridCanvas;
  readonly blocks: PaletteView;
  readonly form: LevelForm;
  readonly statusBar: EditorStatusBar;
  readonly playTest: PlayTestDialog;

  constructor(translator: Translator, history: UndoStack, parent: Widget) {
    super(parent);
    const tr = translator.use(editorStrings);
    this.setWindowTitle(() => tr('editor'));
    this.commands = createActions(tr, history, this);
    this.canvas = new GridCanvas(translator);
    this.blocks = new PaletteView(translator);
    this.form = new LevelForm(tr);
    this.statusBar = new EditorStatusBar(translator, this.commands);
    this.playTest = new PlayTestDialog(translator, this);
    // The browser focuses the first button otherwise, and that one replaces the draft.
    this.canvas.autofocus = true;

    const { previousBlock, nextBlock, ...tools } = this.commands;
    this.addActions([previousBlock, nextBlock]);
    const toolBar = new ToolBar(() => tr('tools'));
    toolBar.setToolButtonStyle('TextUnderIcon');
    toolBar.addActions(Object.values(tools));
    toolBar.widgetForAction(tools.playTest)?.classList.add('main');
    for (const command of [tools.blank, tools.copy, tools.open, tools.saveFile, tools.check]) {
      clickOnce(toolBar.widgetForAction(command) as ToolButton);
    }
    const buttons = new DialogButtonBox(['Close']);
    // Enter in a field ends the entry, and not the editing.
    buttons.button('Close')?.setAutoDefault(false);
    connect(buttons, 'rejected', this, 'reject');

    const foot = new HBoxLayout();
    foot.addWidget(this.statusBar, 1);
    foot.addWidget(buttons, 0, { vertical: 'end' });
    const layout = new VBoxLayout(this);
    layout.addWidget(toolBar);
    layout.addWidget(new Workbench(this.canvas, [this.blocks, this.form]), 1);
    layout.addLayout(foot);
  }

  showProblem(problem: Problem): void {
    (this.playTest.isVisible ? this.playTest.notice : this.statusBar).showProblem(problem);
  }
}
