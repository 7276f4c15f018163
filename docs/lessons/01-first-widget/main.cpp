#include <QtWidgets>

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  QWidget badge;
  badge.setObjectName("badge");

  auto *heading = new QLabel("Visitor", &badge);
  heading->setObjectName("heading");

  auto *name = new QLineEdit("", &badge);
  name->setPlaceholderText("Your name");
  name->setAccessibleName("Your name");

  auto *lunch = new QCheckBox("Staying for lunch", &badge);

  auto *layout = new QVBoxLayout(&badge);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->addWidget(heading);
  layout->addWidget(name);
  layout->addWidget(lunch);

  badge.show();
  return app.exec();
}
