#include <QtWidgets>
#include "countdown.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget camera;
  auto *countdown = new Countdown(&camera);
  auto *display = new QLCDNumber(1);
  auto *button = new QPushButton("Take a photo");
  auto *log = new QLabel("Ready.");

  auto getReady = [=] { log->setText("Smile!"); };
  auto save = [=] { log->setText(log->text() + " Saved."); };
  auto flash = [=] { log->setText(log->text() + " Flash."); };

  QObject::connect(button, &QPushButton::clicked, log, getReady);
  QObject::connect(button, &QPushButton::clicked,
                   countdown, &Countdown::start);
  QObject::connect(countdown, &Countdown::ticked,
                   display, qOverload<int>(&QLCDNumber::display));
  // Connected first, and yet it runs last.
  QObject::connect(countdown, &Countdown::finished, log, save,
                   Qt::QueuedConnection);
  QObject::connect(countdown, &Countdown::finished, log, flash);

  auto *layout = new QVBoxLayout(&camera);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(display);
  layout->addWidget(button);
  layout->addWidget(log);

  camera.show();
  return app.exec();
}
