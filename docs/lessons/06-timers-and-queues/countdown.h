#pragma once
#include <QTimer>

class Countdown : public QObject {
  Q_OBJECT
  QTimer *m_timer = new QTimer(this);
  int m_left = 0;

signals:
  void ticked(int left);
  void finished();

public:
  explicit Countdown(QObject *parent = nullptr) : QObject(parent) {
    connect(m_timer, &QTimer::timeout, this, &Countdown::tick);
  }

public slots:
  void start() {
    m_left = 3;
    m_timer->start(1000);
    emit ticked(m_left);
  }

  void tick() {
    emit ticked(--m_left);
    if (m_left > 0) return;
    m_timer->stop();
    emit finished();
  }
};
