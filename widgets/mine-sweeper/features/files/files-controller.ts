import { BaseObject, Signal } from 'slotkit';
import { decodeText } from '../../../common/engine/decode-text.js';
import type { GameController } from '../../controllers/game-controller.js';
import { isFixed, startOf } from '../../controllers/session.js';
import { writeMbf } from '../../engine/formats/mbf.js';
import { checkFileSize, readFile } from '../../engine/formats/read-file.js';
import { writeRawvf } from '../../engine/formats/write-rawvf.js';
import { writeText } from '../../engine/formats/write-text.js';
import { isOver } from '../../engine/game.js';
import { withStart, writeStart, type Puzzle } from '../../engine/puzzle.js';
import type { Recording } from '../model.js';
import type { RecordsController } from '../records/records-controller.js';
import { readRecords, writeRecords } from '../records/records-file.js';
import { boardText } from '../storage/saved-game.js';

/** Finds the board in a link or an embed snippet that the game has made. */
const SHARED_BOARD = /[#\s]board="?([.*/]+(?:@\d+,\d+)?)/;
/** MBF has no place for a start, so the file's name carries it. */
const NAMED_START = /@\d+,\d+(?=.*\.mbf$)/i;

/** Reads what the player brings into the game, and writes what they take out of it. */
export class FilesController extends BaseObject {
  static override className = 'FilesController';

  readonly boardOpened = new Signal(this);
  readonly replayOpened = new Signal<Recording>(this);
  /** Carries the number of results that were new. */
  readonly recordsImported = new Signal<number>(this);
  readonly fileMade = new Signal<{ name: string; content: BlobPart }>(this);
  readonly textMade = new Signal<string>(this);
  /** Nothing was changed, for the reason that the error gives. */
  readonly refused = new Signal<Error>(this);

  constructor(
    private readonly game: GameController,
    private readonly records: RecordsController,
  ) {
    super(game);
  }

  /** Plays a board, shows a replay or imports records, whichever `source` holds. */
  async open(source: File | string, mustBeRecords = false): Promise<void> {
    try {
      const isText = typeof source === 'string';
      checkFileSize(isText ? source.length : source.size);
      const input = isText ? source : new Uint8Array(await source.arrayBuffer());
      const text = decodeText(input);
      if (mustBeRecords || /^\s*\{\s*"/.test(text)) {
        this.recordsImported.emit(this.records.add(readRecords(text)));
        return;
      }
      const file = readFile(SHARED_BOARD.exec(text)?.[1] ?? input);
      const named = NAMED_START.exec(isText ? '' : source.name)?.[0] ?? '';
      if (file.kind === 'replay') this.replayOpened.emit(file);
      else this.#play(withStart({ ...file.field, start: file.first } as Puzzle, named));
    } catch (error) {
      this.refused.emit(error as Error);
    }
  }

  saveText(): void {
    this.#giveOut((puzzle) => this.#save('board.txt', writeText(puzzle)));
  }

  saveMbf(): void {
    this.#giveOut((puzzle) => this.#save(`board${writeStart(puzzle)}.mbf`, writeMbf(puzzle)));
  }

  saveRawvf(): void {
    const { moves } = this.game.dealer.session;
    const ms = this.game.elapsedMs;
    this.#giveOut((field) => this.#save('game.rawvf', writeRawvf({ field, moves, ms })));
  }

  saveRecords(): void {
    this.#save('records.json', writeRecords(this.records.records));
  }

  copySnippet(): void {
    const script = '<script src="mine-sweeper.min.js"></script>';
    const noGuess = this.game.noGuess.isGuessFree ? ' no-guess' : '';
    this.#copy((board) => `${script}\n<mine-sweeper board="${board}"${noGuess}></mine-sweeper>`);
  }

  copyLink(pageUrl: string): void {
    this.#copy((board) => `${pageUrl.split('#')[0]}#board=${board}`);
  }

  #play(puzzle: Puzzle): void {
    const { dealer } = this.game;
    dealer.load(dealer.createSession(puzzle));
    this.boardOpened.emit();
  }

  #save(name: string, content: BlobPart): void {
    this.fileMade.emit({ name: `tiptoe-${name}`, content });
  }

  #copy(wrap: (board: string) => string): void {
    this.#giveOut((puzzle) => this.textMade.emit(wrap(boardText(puzzle) + writeStart(puzzle))));
  }

  /** Mines are laid around the first opened cell, so that cell is their start. */
  #giveOut(write: (puzzle: Puzzle) => void): void {
    const { setup, game, moves } = this.game.dealer.session;
    if (!game.field) return;
    const first = moves.find(({ kind }) => kind === 'reveal')?.cell;
    try {
      write({ ...game.field, start: isFixed(setup) ? startOf(setup) : first });
      if (!isOver(game)) this.game.dealer.markAssisted();
    } catch (error) {
      this.refused.emit(error as Error);
    }
  }
}
