#include <QtWidgets>
#include "rating.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget card;
  auto *rating = new Rating;
  auto *score = new QLabel("How was the soup?");
  QObject::connect(rating, &Rating::valueChanged, score, [=](int value) {
    score->setText(QString("%1 out of 5").arg(value));
  });

  auto *layout = new QVBoxLayout(&card);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(score);
  layout->addWidget(rating);

  card.show();
  return app.exec();
}
