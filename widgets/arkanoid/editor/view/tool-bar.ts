import { GridLayout, PushButton, Widget } from 'slotkit';
import { ICONS, outline } from '../../view/tool-button.js';
import type { EditorTr } from './strings.js';

/** The buttons in order, each with its outline on a square of 24. */
const TOOLS = {
  blank: 'M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  saveFile: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  close: ICONS.dismiss,
  undo: 'M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h4',
  zoom: 'M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M10 7v6M7 10h6',
  check: 'M4 13l5 5L20 6',
  playTest: ICONS.resume,
} as const;

type Tool = keyof typeof TOOLS;

export class EditorToolBar extends Widget {
  static override className = 'EditorToolBar';

  readonly buttons: Readonly<Record<Tool, PushButton>>;

  constructor(tr: EditorTr) {
    super();
    const entries = (Object.keys(TOOLS) as Tool[]).map((tool) => {
      const button = new PushButton(() => tr(tool));
      button.objectName = tool;
      button.setIcon(outline(TOOLS[tool]));
      button.setMinimumWidth(0);
      return [tool, button];
    });
    this.buttons = Object.fromEntries(entries) as Record<Tool, PushButton>;
    this.buttons.zoom.setCheckable(true);
    this.buttons.playTest.classList.add('main');
    this.setAccessibleRole('group');
    this.setAccessibleName(() => tr('tools'));
  }

  /** One row or two. Either way, Close ends the first. */
  setWide(isWide: boolean): void {
    const { close, ...others } = this.buttons;
    const buttons = isWide ? [...Object.values(others), close] : Object.values(this.buttons);
    const columns = isWide ? buttons.length : buttons.length / 2;
    this.layout?.destroy();
    const grid = new GridLayout(this);
    grid.setSpacing(4);
    buttons.forEach((button, index) => {
      grid.addWidget(button, Math.floor(index / columns), index % columns);
      grid.setColumnStretch(index % columns, 1);
    });
  }

  setUndoAvailable(isAvailable: boolean): void {
    this.#enable(this.buttons.undo, isAvailable);
  }

  setRedoAvailable(isAvailable: boolean): void {
    this.#enable(this.buttons.redo, isAvailable);
  }

  /** A disabled button hears no keys, so it hands the focus to a neighbour that is harmless. */
  #enable(button: PushButton, isEnabled: boolean): void {
    if (!isEnabled && button.matches(':focus-within')) this.buttons.check.focus();
    button.setEnabled(isEnabled);
  }
}
