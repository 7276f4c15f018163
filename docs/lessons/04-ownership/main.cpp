#include <QtWidgets>
#include "item-row.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);
  int left = 0; // Declared before `list`, so that it outlives the rows.

  QWidget list;
  auto *status = new QLabel;
  auto *entry = new QLineEdit;
  entry->setPlaceholderText("Type an item, then Enter");
  entry->setAccessibleName("New item");

  auto *layout = new QVBoxLayout(&list);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(entry);
  layout->addWidget(status);

  auto count = [&left, status](int change) {
    left += change;
    status->setText(QString("%1 to pack").arg(left));
  };

  auto addItem = [=](const QString &text) {
    auto *row = new ItemRow(text);
    layout->addWidget(row);
    count(1);
    QObject::connect(row, &QObject::destroyed, status, [=] { count(-1); });
  };

  QObject::connect(entry, &QLineEdit::returnPressed, &list, [=] {
    if (!entry->text().isEmpty()) addItem(entry->text());
    entry->setText("");
  });
  addItem("Tent");
  addItem("Torch");

  list.show();
  return app.exec();
}
