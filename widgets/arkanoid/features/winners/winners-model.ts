import type { Winner } from '../../stored-formats.js';
import { RowModel } from '../row-model.js';
import { sourceName } from '../strings.js';

type Row = Winner & { readonly place: number };

/** `[1, 2, 3, 7]` gives `1–3, 7`. */
function ranges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts
    .map((first, at) => (first < lasts[at] ? `${first}–${lasts[at]}` : first))
    .join(', ');
}

/** The wins, each ranked only among those on the same levels. */
export class WinnersModel extends RowModel<Row> {
  static override className = 'WinnersModel';

  protected readonly columns = [
    ['place', ({ place }: Row) => place],
    ['name', ({ name }: Row) => name || this.tr('nameless')],
    ['points', ({ total }: Row) => total],
    [
      'source',
      ({ levels, cleared }: Row) =>
        [sourceName(levels, this.tr), ranges(cleared)].filter(Boolean).join(': '),
    ],
    ['date', ({ time }: Row) => this.formatDate(time)],
  ] as const;

  /** The levels with the id `first` come first. Of two equal wins, the earlier ranks higher. */
  setWinners(winners: readonly Winner[], first: string): void {
    const groups = new Map<string | undefined, Row[]>([[first, []]]);
    for (const winner of winners.toSorted((a, b) => b.total - a.total || a.time - b.time)) {
      const group = groups.get(winner.levels?.id) ?? [];
      group.push({ ...winner, place: group.length + 1 });
      groups.set(winner.levels?.id, group);
    }
    this.setRows([...groups.values()].flat());
  }
}
