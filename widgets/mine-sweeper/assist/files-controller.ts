import { BaseObject, Signal } from 'slotkit';
import { decodeText } from '../../common/engine/decode-text.js';
import { writeMbf } from '../engine/formats/mbf.js';
import { checkFileSize, readFile } from '../engine/formats/read-file.js';
import { writeRawvf } from '../engine/formats/write-rawvf.js';
import { writeText } from '../engine/formats/write-text.js';
import { isOver } from '../engine/game.js';
import { placeOf } from '../engine/grid.js';
import { fieldToRows, type Minefield } from '../engine/minefield.js';
import type { GameController } from '../game-controller.js';
import type { Recording } from './model.js';
import type { RecordsController } from './records-controller.js';
import { readRecords, writeRecords } from './records-file.js';

/** Finds the rows in a link or an embed snippet that the game has made. */
const SHARED_BOARD = /[#\s]board="?([.*/]+)/;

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
  /** The mines of the game in play have been given out, so it is an assisted one. */
  readonly assisted = new Signal(this);

  constructor(
    private readonly game: GameController,
    private readonly records: RecordsController,
    parent: BaseObject,
  ) {
    super(parent);
  }

  /** Plays a board, shows a replay or imports records, whichever `source` holds. */
  async open(source: Blob | string, mustBeRecords = false): Promise<void> {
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
      if (file.kind === 'replay') this.replayOpened.emit(file);
      else this.#play(file.field, file.first);
    } catch (error) {
      this.refused.emit(error as Error);
    }
  }

  importRecords(file: Blob): Promise<void> {
    return this.open(file, true);
  }

  /** A replay shows no more than the player has seen, so watching one is no assistance. */
  replayGame(): void {
    const { field } = this.game.session.game;
    if (field) this.replayOpened.emit(this.#recordingOn(field));
  }

  saveText(): void {
    this.#giveOut((field) => this.#save('board.txt', writeText(field)));
  }

  saveMbf(): void {
    this.#giveOut((field) => this.#save('board.mbf', writeMbf(field)));
  }

  saveRawvf(): void {
    this.#giveOut((field) => this.#save('game.rawvf', writeRawvf(this.#recordingOn(field))));
  }

  saveRecords(): void {
    this.#save('records.json', writeRecords(this.records.records));
  }

  copySnippet(): void {
    const script = '<script src="mine-sweeper.min.js"></script>';
    this.#copy((rows) => `${script}\n<mine-sweeper board="${rows}"></mine-sweeper>`);
  }

  copyLink(pageUrl: string): void {
    this.#copy((rows) => `${pageUrl.split('#')[0]}#board=${rows}`);
  }

  #play(field: Minefield, first: number | undefined): void {
    this.game.load(this.game.createSession(field));
    if (first !== undefined) this.game.reveal(placeOf(field, first));
    this.boardOpened.emit();
  }

  #recordingOn(field: Minefield): Recording {
    return { field, moves: [...this.game.session.moves], ms: this.game.elapsedMs };
  }

  #save(name: string, content: BlobPart): void {
    this.fileMade.emit({ name: `tiptoe-${name}`, content });
  }

  #copy(wrap: (rows: string) => string): void {
    this.#giveOut((field) => this.textMade.emit(wrap(fieldToRows(field).join('/'))));
  }

  #giveOut(write: (field: Minefield) => void): void {
    const { session } = this.game;
    if (!session.game.field) return;
    try {
      write(session.game.field);
    } catch (error) {
      this.refused.emit(error as Error);
      return;
    }
    if (isOver(session.game)) return;
    session.isAssisted = true;
    this.assisted.emit();
  }
}
