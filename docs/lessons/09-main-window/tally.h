#pragma once
#include <QObject>

class Tally : public QObject {
  Q_OBJECT
  int m_rows = 0;

public:
  using QObject::QObject;
  int rows() const { return m_rows; }

signals:
  void rowsChanged(int rows);

public slots:
  void setRows(int rows) {
    if (rows == m_rows) return;
    m_rows = rows;
    emit rowsChanged(rows);
  }
};
