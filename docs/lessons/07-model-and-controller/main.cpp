#include <QtWidgets>
#include "pile-view.h"
#include "referee.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget table;
  auto *referee = new Referee(&table);
  auto *view = new PileView;
  auto *again = new QPushButton("New game");

  QObject::connect(view, &PileView::countChosen, referee, &Referee::take);
  QObject::connect(again, &QPushButton::clicked,
                   referee, &Referee::newGame);
  QObject::connect(referee, &Referee::pileChanged,
                   view, &PileView::showPile);
  referee->newGame();

  auto *layout = new QVBoxLayout(&table);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(view);
  layout->addWidget(again);

  table.show();
  return app.exec();
}
