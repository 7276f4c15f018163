#include <QtWidgets>
#include "thermostat.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget panel;
  auto *thermostat = new Thermostat(&panel);
  auto *display = new QLCDNumber(2);
  auto *dial = new QSpinBox;
  dial->setRange(5, 30);
  dial->setAccessibleName("Degrees");
  auto *night = new QPushButton("Night");

  QObject::connect(dial, &QSpinBox::valueChanged,
                   thermostat, &Thermostat::setTarget);
  QObject::connect(thermostat, &Thermostat::targetChanged,
                   dial, &QSpinBox::setValue);
  QObject::connect(thermostat, &Thermostat::targetChanged,
                   display, qOverload<int>(&QLCDNumber::display));
  QObject::connect(night, &QPushButton::clicked,
                   thermostat, [=] { thermostat->setTarget(16); });
  thermostat->setTarget(21);

  auto *layout = new QVBoxLayout(&panel);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(display);
  layout->addWidget(dial);
  layout->addWidget(night);

  panel.show();
  return app.exec();
}
