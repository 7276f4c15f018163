#pragma once
#include <QtWidgets>
#include "rules.h"

class PileView : public QWidget {
  Q_OBJECT
  QLabel *m_label = new QLabel;

signals:
  void countChosen(int count);

public:
  explicit PileView(QWidget *parent = nullptr) : QWidget(parent) {
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_label, 0, 0, 1, 3);
    for (int count : {1, 2, 3}) {
      auto *button = new QPushButton(QString("Take %1").arg(count));
      grid->addWidget(button, 1, count - 1);
      connect(button, &QPushButton::clicked,
              this, [this, count] { emit countChosen(count); });
    }
  }

public slots:
  void showPile(Pile pile) {
    const QString news = pile.pebbles > 0 ? "to move" : "wins";
    m_label->setText(QString("Player %1 %2\n").arg(pile.player).arg(news) +
                     QString("● ").repeated(pile.pebbles));
  }
};
