#pragma once
#include <QObject>
#include "rules.h"

class Referee : public QObject {
  Q_OBJECT
  Pile m_pile = START;

public:
  using QObject::QObject;

signals:
  void pileChanged(Pile pile);

public slots:
  void newGame() {
    m_pile = START;
    emit pileChanged(m_pile);
  }

  void take(int count) {
    if (!canTake(m_pile, count)) return;
    m_pile = afterTaking(m_pile, count);
    emit pileChanged(m_pile);
  }
};
