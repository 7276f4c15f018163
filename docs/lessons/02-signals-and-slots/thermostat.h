#pragma once
#include <QObject>

class Thermostat : public QObject {
  Q_OBJECT

public:
  using QObject::QObject;
  int target() const { return m_target; }

signals:
  void targetChanged(int degrees);

public slots:
  void setTarget(int degrees) {
    if (degrees == m_target) return;
    m_target = degrees;
    emit targetChanged(degrees);
  }

private:
  int m_target = 0;
};
