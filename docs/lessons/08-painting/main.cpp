#include <QtWidgets>
#include "compass.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget panel;
  auto *compass = new Compass;
  auto *slider = new QSlider(Qt::Horizontal);
  slider->setRange(0, 360);
  slider->setAccessibleName("Heading");

  QObject::connect(slider, &QSlider::valueChanged,
                   compass, &Compass::setHeading);
  slider->setValue(60);

  auto *layout = new QVBoxLayout(&panel);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(compass);
  layout->addWidget(slider);

  panel.show();
  return app.exec();
}
