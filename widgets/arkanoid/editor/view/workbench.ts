import { connect, HBoxLayout, ScrollArea, Shortcut, Signal, VBoxLayout, Widget } from 'slotkit';
import type { Translator, WidgetResizeEvent } from 'slotkit';
import { GridCanvas } from './grid-canvas.js';
import { LevelForm } from './level-form.js';
import { PaletteView } from './palette-view.js';
import { EditorStatusBar } from './status-bar.js';
import { editorStrings } from './strings.js';
import { EditorToolBar } from './tool-bar.js';

/** From this width on, the palette and the form stand beside the grid and not under it. */
const WIDE = 620;
const SIDE_WIDTH = 264;

/** The page on which a level is edited. */
export class Workbench extends Widget {
  static override className = 'Workbench';

  readonly widthChanged = new Signal<number>(this);
  readonly toolBar: EditorToolBar;
  readonly canvas: GridCanvas;
  readonly palette: PaletteView;
  readonly form: LevelForm;
  readonly statusBar: EditorStatusBar;
  readonly #middle = new Widget();
  readonly #canvasArea = new ScrollArea();
  readonly #sideArea = new ScrollArea();

  constructor(translator: Translator) {
    super();
    const tr = translator.use(editorStrings);
    this.toolBar = new EditorToolBar(tr);
    this.canvas = new GridCanvas(translator);
    this.palette = new PaletteView(translator);
    this.form = new LevelForm(tr);
    this.statusBar = new EditorStatusBar(translator);
    this.#layOut();
    this.#addShortcuts();
    connect(this.toolBar.buttons.zoom, 'toggled', this.canvas, 'setZoomed');
    connect(this.canvas.input, 'dragStarted', this.statusBar, 'holdHeight');
    connect(this.canvas.input, 'strokeEnded', this.statusBar, 'releaseHeight');
    connect(this.canvas.input, 'strokeCancelled', this.statusBar, 'releaseHeight');
    // Queued, because a browser reports an error if a size changes while it is reporting sizes.
    connect(this, 'widthChanged', this, 'fitWidth', { type: 'queued' });
    this.fitWidth(innerWidth);
  }

  fitWidth(width: number): void {
    const isWide = width >= WIDE;
    const before = this.#middle.layout;
    if (before && before instanceof HBoxLayout === isWide) return;
    const hadFocus = this.matches(':focus-within');
    before?.destroy();
    const layout = isWide ? new HBoxLayout(this.#middle) : new VBoxLayout(this.#middle);
    layout.setSpacing(8);
    layout.addWidget(this.#canvasArea, 1);
    layout.addWidget(this.#sideArea, isWide ? 0 : 1);
    this.#sideArea.setMinimumWidth(isWide ? SIDE_WIDTH : 0);
    this.#sideArea.setMaximumWidth(isWide ? SIDE_WIDTH : Infinity);
    this.toolBar.setWide(isWide);
    if (hadFocus) this.canvas.focus({ preventScroll: true });
  }

  protected override resizeEvent({ size }: WidgetResizeEvent): void {
    if (size.width > 0) this.widthChanged.emit(size.width);
  }

  #layOut(): void {
    const side = new Widget();
    const column = new VBoxLayout(side);
    column.setContentsMargins(3, 3, 3, 3);
    column.addWidget(this.palette);
    column.addWidget(this.form);
    this.#sideArea.setWidget(side);
    this.#sideArea.classList.add('side-area');
    this.#canvasArea.setWidget(this.canvas);
    this.#canvasArea.classList.add('canvas-area');
    this.#middle.setMinimumHeight(0);

    const layout = new VBoxLayout(this);
    layout.setSpacing(8);
    layout.addWidget(this.toolBar);
    layout.addWidget(this.#middle, 1);
    layout.addWidget(this.statusBar);
  }

  #addShortcuts(): void {
    const { undo, redo, open, saveFile, playTest } = this.toolBar.buttons;
    const buttons = {
      'Ctrl+Z': undo,
      'Ctrl+Y': redo,
      'Ctrl+Shift+Z': redo,
      'Ctrl+O': open,
      'Ctrl+S': saveFile,
      T: playTest,
    };
    for (const [keys, button] of Object.entries(buttons)) {
      connect(new Shortcut(keys, this), 'activated', button, 'click');
    }
    connect(new Shortcut('Q', this), 'activated', this.palette, () => this.palette.step(-1));
    connect(new Shortcut('E', this), 'activated', this.palette, () => this.palette.step(1));
  }
}
