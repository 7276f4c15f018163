import type { BaseObject, Translator } from 'slotkit';
import { freshSeed } from '../../../common/engine/random.js';
import type { Entry, GameStorage } from '../../controllers/game-storage.js';
import { SAVES, type SavedGame } from '../../stored-formats.js';
import { levelName } from '../../view/strings.js';
import { RowModel } from '../row-model.js';
import { sourceName } from '../strings.js';

/** The saved games that the storage holds, newest first. */
export class SavesModel extends RowModel<Entry<SavedGame>> {
  static override className = 'SavesModel';

  protected readonly columns = [
    ['savedLevel', (save: SavedGame) => this.#describeLevel(save)],
    ['points', ({ checkpoint }: SavedGame) => checkpoint.total],
    ['savedLives', ({ checkpoint }: SavedGame) => checkpoint.lives],
    ['date', ({ time }: SavedGame) => this.formatDate(time, 'short')],
    ['source', ({ levels }: SavedGame) => sourceName(levels, this.tr)],
  ] as const;

  constructor(
    private readonly storage: GameStorage,
    translator: Translator,
    parent: BaseObject | null = null,
  ) {
    super(translator, parent);
  }

  refresh(): void {
    this.setRows(this.storage.entries(SAVES).sort((a, b) => b.time - a.time));
  }

  /** The id is random, so that two tabs never choose the same one. */
  add(save: SavedGame | undefined): void {
    if (save && this.storage.put(SAVES, `${save.time}-${freshSeed()}`, save)) this.refresh();
  }

  remove({ id }: Entry<SavedGame>): void {
    this.storage.remove(SAVES, id);
    this.refresh();
  }

  #describeLevel({ checkpoint, name }: SavedGame): string {
    const title = levelName({ nameEn: name.en, nameRu: name.ru }, this.translator);
    return [checkpoint.level, title].filter(Boolean).join(': ');
  }
}
