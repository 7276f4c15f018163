#include <QtWidgets>
#include "compass.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget panel;
  auto *compass = new Compass;
  auto *slider = new QSlider(Qt::Horizontal);
  slider->setRange(0, 360);
  slider->setAccessibleName("Heading");

  QPixmap strip(181, 16);
  strip.fill(QColor("wheat"));
  auto *log = new QLabel;
  log->setScaledContents(true);

  auto mark = [&strip, log](int degrees) {
    QPainter painter(&strip);
    painter.fillRect(degrees / 2, 0, 1, 16, QColor("crimson"));
    painter.end();
    log->setPixmap(strip);
  };

  QObject::connect(slider, &QSlider::valueChanged,
                   compass, &Compass::setHeading);
  QObject::connect(slider, &QSlider::valueChanged, log, mark);
  slider->setValue(60);

  auto *layout = new QVBoxLayout(&panel);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(compass);
  layout->addWidget(slider);
  layout->addWidget(log);

  panel.show();
  return app.exec();
}
