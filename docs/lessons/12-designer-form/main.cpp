#include "stall.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);
  Stall stall;
  stall.show();
  return app.exec();
}
