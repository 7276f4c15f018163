// The wiring diagram of the menu, files, records and replays, which load on first use.
import { BaseObject, connect } from 'slotkit';
import type { Assistant } from './assistant.js';
import { FilesController } from './files-controller.js';
import type { Recording } from './model.js';
import { ReplayController } from './replay-controller.js';
import { Exchange } from './view/exchange.js';
import { MenuDialog } from './view/menu-dialog.js';
import { RecordsDialog } from './view/records-dialog.js';
import { ReplayDialog } from './view/replay-dialog.js';
import { toolStrings, type ToolTr } from './view/tool-strings.js';

export class Tools extends BaseObject {
  static override className = 'Tools';

  readonly files: FilesController;
  readonly #assistant: Assistant;
  readonly #exchange: Exchange;
  readonly #tr: ToolTr;
  #menu: MenuDialog | undefined;
  #viewer: ReplayDialog | undefined;

  constructor(assistant: Assistant) {
    super(assistant);
    const { game, records, storage, view } = (this.#assistant = assistant);
    this.#tr = view.wording.translator.use(toolStrings);
    const files = (this.files = new FilesController(game, records, this));
    const exchange = (this.#exchange = new Exchange(view, this.#tr));

    connect(exchange, 'received', files, 'open');
    connect(exchange, 'recordsReceived', files, 'importRecords');
    connect(files, 'boardOpened', exchange, 'showOpened');
    connect(files, 'replayOpened', this, 'showReplay');
    connect(files, 'recordsImported', exchange, 'showImported');
    connect(files, 'fileMade', exchange, 'save');
    connect(files, 'textMade', exchange, 'copy');
    connect(files, 'refused', exchange, 'showRefusal');
    connect(files, 'assisted', storage, 'saveGame');
  }

  showMenu(): void {
    if (this.#menu?.isVisible) return;
    const { element, game, advice, noGuess, view } = this.#assistant;
    const { files } = this;
    const shareUrl = element.getAttribute('share-url') ?? '';
    const state = {
      noGuess: game.noGuess,
      hasOverlay: advice.hasOverlay,
      canUndo: game.session.moves.length > 0 && game.status !== 'paused',
      hasMines: game.session.game.field !== null,
      hasLink: shareUrl !== '',
    };
    const menu = (this.#menu = new MenuDialog(this.#tr, state, view.gameView));
    const { buttons } = menu;
    connect(menu.noGuess, 'toggled', noGuess, 'setEnabled');
    connect(menu.overlay, 'toggled', advice, 'setOverlay');
    connect(buttons.undo, 'clicked', game, 'undo');
    connect(buttons.replay, 'clicked', files, 'replayGame');
    connect(buttons.records, 'clicked', this, 'showRecords');
    connect(buttons.help, 'clicked', view.gameView, 'showHelp');
    connect(buttons.openFile, 'clicked', this.#exchange, 'askForFile');
    connect(buttons.paste, 'clicked', this.#exchange, 'paste');
    for (const command of ['saveText', 'saveMbf', 'saveRawvf', 'copySnippet'] as const) {
      connect(buttons[command], 'clicked', files, command);
    }
    connect(buttons.copyLink, 'clicked', files, function copyLink() {
      files.copyLink(shareUrl);
    });
    menu.show();
  }

  showRecords(): void {
    const { game, records, view } = this.#assistant;
    const category = { ...game.size, isNoGuess: game.session.isNoGuess ?? game.noGuess };
    const dialog = new RecordsDialog(this.#tr, view.wording, category, view.gameView);
    const refresh = (): void => dialog.setRecords(records.records);
    this.#exchange.outlet = dialog.outcome;
    connect(records, 'recordsChanged', dialog, refresh);
    connect(dialog.exportButton, 'clicked', this.files, 'saveRecords');
    connect(dialog.importButton, 'clicked', this.#exchange, 'askForRecords');
    refresh();
    dialog.show();
  }

  /** The game in play is paused meanwhile. */
  showReplay(recording: Recording): void {
    const { game, view } = this.#assistant;
    this.#viewer?.reject();
    game.pause();
    const viewer = new ReplayDialog(this.#tr, view.wording, recording.field, view.gameView);
    const replay = new ReplayController(recording, viewer);
    this.#viewer = viewer;
    connect(viewer.playButton, 'clicked', replay, 'togglePlay');
    connect(viewer.backButton, 'clicked', replay, 'stepBack');
    connect(viewer.onButton, 'clicked', replay, 'stepOn');
    connect(viewer.slider, 'moved', replay, 'seek');
    connect(viewer.speeds, 'activated', replay, 'setSpeed');
    connect(replay, 'boardReset', viewer.board, 'setModel');
    connect(replay, 'cellsChanged', viewer.board, 'updateCells');
    connect(replay, 'stateChanged', viewer, 'showState');
    replay.seek(0);
    viewer.show();
  }
}
