#include <QtWidgets>
#include "pantry.h"

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget panel;
  auto *pantry = new Pantry(&panel);
  pantry->add("Plums", 4);
  pantry->add("Beans", 7);
  pantry->add("Honey", 2);

  auto *table = new QTableView;
  table->setModel(pantry);
  table->setAccessibleName("Stock");
  table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

  auto *list = new QListView;
  list->setModel(pantry);
  list->setAccessibleName("Foods");

  auto *more = new QPushButton("Add pickles");
  QObject::connect(more, &QPushButton::clicked,
                   pantry, [=] { pantry->add("Pickles", 1); });

  auto *views = new QHBoxLayout;
  views->addWidget(table, 2);
  views->addWidget(list, 1);

  auto *layout = new QVBoxLayout(&panel);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addLayout(views);
  layout->addWidget(more);

  panel.show();
  return app.exec();
}
