#include <QtWidgets>
#include "necklace.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QMainWindow studio;
  auto *necklace = new Necklace(&studio);
  auto *stack = new QUndoStack(&studio);

  auto *view = new QLabel;
  view->setFont(QFont(view->font().family(), 24));
  view->setAlignment(Qt::AlignCenter);
  studio.setCentralWidget(view);
  QObject::connect(necklace, &Necklace::beadsChanged,
                   view, &QLabel::setText);
  necklace->setBeads("○●○");

  auto *toolBar = studio.addToolBar("Beads");
  for (QString bead : {"●", "○", "◆"}) {
    auto *add = toolBar->addAction("Add " + bead);
    QObject::connect(add, &QAction::triggered, stack, [=] {
      stack->push(new AddBead(necklace, bead));
    });
  }

  auto *undo = stack->createUndoAction(&studio);
  undo->setShortcut(QKeySequence::Undo);
  auto *redo = stack->createRedoAction(&studio);
  redo->setShortcut(QKeySequence::Redo);
  studio.addToolBar("History")->addActions({undo, redo});

  studio.show();
  return app.exec();
}
