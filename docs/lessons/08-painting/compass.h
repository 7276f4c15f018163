#pragma once
#include <QtWidgets>

inline QPainterPath makeNeedle() {
  QPainterPath path;
  path.moveTo(0, -60);
  path.lineTo(12, 20);
  path.quadTo(0, 0, -12, 20);
  path.closeSubpath();
  return path;
}

class Compass : public QWidget {
  Q_OBJECT
  int m_heading = 0;

public:
  explicit Compass(QWidget *parent = nullptr) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName("Compass");
  }

  int heading() const { return m_heading; }

  void setHeading(int degrees) {
    m_heading = degrees;
    update();
  }

  QSize sizeHint() const override { return {160, 160}; }

protected:
  void paintEvent(QPaintEvent *) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // From here on, the picture reaches from -100 to 100 both ways.
    const int side = qMin(width(), height());
    painter.translate(width() / 2.0, height() / 2.0);
    painter.scale(side / 200.0, side / 200.0);

    painter.drawEllipse(-98, -98, 196, 196);
    painter.save();
    for (const char *letter : {"N", "E", "S", "W"}) {
      painter.drawLine(0, -98, 0, -90);
      painter.drawText(-15, -90, 30, 26, Qt::AlignCenter, letter);
      painter.rotate(90);
    }
    painter.restore();

    painter.rotate(m_heading);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor("crimson"));
    painter.drawPath(makeNeedle());
  }
};
