#pragma once
#include <QtWidgets>

class Rating : public QWidget {
  Q_OBJECT
  static constexpr int DOTS = 5;
  static constexpr int STEP = 40;
  int m_value = 0;

signals:
  void valueChanged(int value);

public:
  explicit Rating(QWidget *parent = nullptr) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName("Rating");
  }

  void setValue(int wanted) {
    const int value = qBound(0, wanted, DOTS);
    if (value == m_value) return;
    m_value = value;
    update();
    emit valueChanged(value);
  }

  QSize sizeHint() const override { return {DOTS * STEP, STEP}; }

protected:
  void paintEvent(QPaintEvent *) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < DOTS; i++) {
      painter.setBrush(QColor(i < m_value ? "darkorange" : "lightgray"));
      painter.drawEllipse(QPointF((i + 0.5) * STEP, STEP / 2), 14, 14);
    }
  }

  void mousePressEvent(QMouseEvent *event) override {
    setValue(int(event->position().x()) / STEP + 1);
  }

  void keyPressEvent(QKeyEvent *event) override {
    if (event->key() == Qt::Key_Left) setValue(m_value - 1);
    else if (event->key() == Qt::Key_Right) setValue(m_value + 1);
    else event->ignore();
  }
};
