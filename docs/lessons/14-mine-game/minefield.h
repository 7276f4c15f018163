#pragma once
#include <QtCore>

constexpr int SIDE = 6;
constexpr int CELLS = SIDE * SIDE;
constexpr int MINES = 5;

inline QList<int> neighbours(int cell) {
  const int row = cell / SIDE, col = cell % SIDE;
  QList<int> found;
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      const bool isInside = r >= 0 && r < SIDE && c >= 0 && c < SIDE;
      if (isInside && (r != row || c != col)) found << r * SIDE + c;
    }
  }
  return found;
}

// Cells are numbered from 0, row by row.
struct Minefield {
  QSet<int> mines, opened, flags;

  void layMines(int safeCell) {
    while (mines.size() < MINES) {
      const int cell = QRandomGenerator::global()->bounded(CELLS);
      if (cell != safeCell) mines << cell;
    }
  }

  int minesAround(int cell) const {
    int count = 0;
    for (int n : neighbours(cell)) count += mines.contains(n);
    return count;
  }

  // Opens a safe cell and its empty region. Returns what it opened.
  QList<int> open(int start) {
    QList<int> changed, waiting{start};
    while (!waiting.isEmpty()) {
      const int cell = waiting.takeFirst();
      if (opened.contains(cell) || flags.contains(cell)) continue;
      opened << cell;
      changed << cell;
      if (minesAround(cell) == 0) waiting << neighbours(cell);
    }
    return changed;
  }
};
