#pragma once
#include "minefield.h"

class Game : public QObject {
  Q_OBJECT

public:
  using QObject::QObject;

signals:
  void cellChanged(int cell, const QString &face);
  void statusChanged(const QString &status);

public slots:
  void newGame() {
    m_field = Minefield();
    for (int cell = 0; cell < CELLS; cell++) emit cellChanged(cell, "");
    setStatus("Ready");
  }

  void reveal(int cell) {
    if (m_field.flags.contains(cell)) return;
    if (m_status == "Ready") {
      m_field.layMines(cell);
      setStatus("Playing");
    }
    if (m_status != "Playing") return;
    if (m_field.mines.contains(cell)) {
      for (int mine : m_field.mines) emit cellChanged(mine, "*");
      setStatus("Lost");
      return;
    }
    for (int opened : m_field.open(cell)) {
      emit cellChanged(opened,
                       QString::number(m_field.minesAround(opened)));
    }
    if (m_field.opened.size() == CELLS - MINES) setStatus("Won");
  }

  void toggleFlag(int cell) {
    if (m_status != "Playing" || m_field.opened.contains(cell)) return;
    if (!m_field.flags.remove(cell)) m_field.flags << cell;
    emit cellChanged(cell, m_field.flags.contains(cell) ? "F" : "");
  }

private:
  void setStatus(const QString &status) {
    if (status == m_status) return;
    m_status = status;
    emit statusChanged(status);
  }

  Minefield m_field;
  QString m_status;
};
