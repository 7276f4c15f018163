#include <QtWidgets>
#include "board.h"
#include "game.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget panel;
  auto *game = new Game(&panel);
  auto *board = new Board;
  auto *status = new QLabel;
  auto *again = new QPushButton("New game");

  QObject::connect(board, &Board::cellClicked, game, &Game::reveal);
  QObject::connect(board, &Board::cellRightClicked,
                   game, &Game::toggleFlag);
  QObject::connect(again, &QPushButton::clicked, game, &Game::newGame);
  QObject::connect(game, &Game::cellChanged, board, &Board::showCell);
  QObject::connect(game, &Game::statusChanged, status, &QLabel::setText);
  game->newGame();

  auto *bar = new QHBoxLayout;
  bar->addWidget(status, 1);
  bar->addWidget(again);

  auto *layout = new QVBoxLayout(&panel);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addLayout(bar);
  layout->addWidget(board);

  panel.show();
  return app.exec();
}
