#include <QtWidgets>
#include "tally.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QMainWindow counter;
  auto *tally = new Tally(&counter);
  auto *display = new QLCDNumber(3);
  counter.setWindowTitle("Row counter");
  counter.setCentralWidget(display);
  counter.statusBar()->showMessage("Press N after each row");

  auto *next = new QAction("&Next", &counter);
  next->setShortcut(QKeySequence("N"));
  next->setStatusTip("Count one more row");

  auto *reset = new QAction("&Reset…", &counter);
  reset->setStatusTip("Start again from 0");
  reset->setEnabled(false);

  auto *menu = counter.menuBar()->addMenu("&Count");
  menu->addActions({next, reset});
  auto *toolBar = counter.addToolBar("Count");
  toolBar->addActions({next, reset});

  QObject::connect(next, &QAction::triggered,
                   tally, [=] { tally->setRows(tally->rows() + 1); });
  QObject::connect(reset, &QAction::triggered, tally, [tally, &counter] {
    auto answer = QMessageBox::question(&counter, "Reset", "Start again?");
    if (answer == QMessageBox::Yes) tally->setRows(0);
  });
  QObject::connect(tally, &Tally::rowsChanged,
                   display, qOverload<int>(&QLCDNumber::display));
  QObject::connect(tally, &Tally::rowsChanged,
                   reset, [=](int rows) { reset->setEnabled(rows > 0); });

  counter.show();
  return app.exec();
}
