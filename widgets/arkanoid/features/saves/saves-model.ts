import type { BaseObject, Translator } from 'slotkit';
import type { Entry, GameStorage } from '../../controllers/game-storage.js';
import { AUTOSAVES, SAVES, type ListFormat, type SavedGame } from '../../stored-formats.js';
import { levelName } from '../../view/strings.js';
import { RowModel } from '../row-model.js';
import { sourceName } from '../strings.js';

type Row = Entry<SavedGame> & { readonly list: ListFormat<SavedGame> };

/** The player's saves and the unfinished runs, newest first. */
export class SavesModel extends RowModel<Row> {
  static override className = 'SavesModel';

  protected readonly columns = [
    ['savedLevel', (save: Row) => this.#describeLevel(save)],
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
    const rows = [SAVES, AUTOSAVES].flatMap((list) =>
      this.storage.entries(list).map((save) => ({ ...save, list })),
    );
    this.setRows(rows.sort((a, b) => b.time - a.time));
  }

  add(save: SavedGame | undefined): void {
    if (save && this.storage.add(SAVES, save)) this.refresh();
  }

  remove({ list, id }: Row): void {
    this.storage.remove(list, id);
    this.refresh();
  }

  #describeLevel({ checkpoint, name, list }: Row): string {
    const title =
      list === AUTOSAVES
        ? this.tr('unfinished')
        : levelName({ nameEn: name.en, nameRu: name.ru }, this.translator);
    return [checkpoint.level, title].filter(Boolean).join(': ');
  }
}
