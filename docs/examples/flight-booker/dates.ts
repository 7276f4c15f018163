/** Writes a date like `04.07.2031`. */
export function formatDate(date: Date): string {
  const [day, month] = [date.getDate(), date.getMonth() + 1].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `${day}.${month}.${date.getFullYear()}`;
}

/** Reads day, month and year. Gives `null` if there is no such day. */
export function parseDate(text: string): Date | null {
  const match = /^(\d\d?)\.(\d\d?)\.([1-9]\d{3})$/.exec(text.trim());
  if (!match) return null;
  const [day, month, year] = match.slice(1).map(Number);
  const date = new Date(year, month - 1, day);
  // `Date` takes the 31st of April for the 1st of May.
  return date.getMonth() === month - 1 ? date : null;
}
