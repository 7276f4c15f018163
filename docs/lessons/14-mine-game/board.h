#pragma once
#include <QtWidgets>
#include "minefield.h"

class Cell : public QPushButton {
  Q_OBJECT

signals:
  void rightClicked();

public:
  void setFace(const QString &face) {
    setText(face == "0" ? "" : face);
    setAccessibleName(face.isEmpty() ? "Closed" : face);
    setFlat(face != "" && face != "F");
  }

protected:
  void contextMenuEvent(QContextMenuEvent *) override {
    emit rightClicked();
  }
};

class Board : public QWidget {
  Q_OBJECT
  QList<Cell *> m_cells;

signals:
  void cellClicked(int cell);
  void cellRightClicked(int cell);

public:
  explicit Board(QWidget *parent = nullptr) : QWidget(parent) {
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    for (int i = 0; i < CELLS; i++) {
      auto *cell = new Cell;
      cell->setFixedSize(44, 36);
      m_cells << cell;
      grid->addWidget(cell, i / SIDE, i % SIDE);
      auto click = [this, i] { emit cellClicked(i); };
      auto rightClick = [this, i] { emit cellRightClicked(i); };
      connect(cell, &Cell::clicked, this, click);
      connect(cell, &Cell::rightClicked, this, rightClick);
    }
  }

public slots:
  void showCell(int cell, const QString &face) {
    m_cells[cell]->setFace(face);
  }
};
