export const csv = (...rows) =>
  ['LevelFileVersion,1', 'LevelNameEn,Test Pit', 'LevelNameRu,Шурф', ...rows].join('\n');
export const ONE_BLOCK = csv('green');
/** It outlasts any test. */
export const WALL = csv(...Array(6).fill(Array(10).fill('triple').join()));
export const unnamed = (row) => `LevelFileVersion,1\n${row}`;

export const urlOf = (text) => URL.createObjectURL(new Blob([text]));
/** The URL of a list of levels. A `null` stands for a file that is missing. */
export const listOf = (...levels) =>
  urlOf(JSON.stringify(levels.map((text) => (text ? urlOf(text) : `${urlOf('')}-missing`))));
