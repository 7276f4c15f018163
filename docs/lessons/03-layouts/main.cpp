#include <QtWidgets>

int main(int argc, char **argv) {
  QApplication app(argc, argv);

  auto *fields = new QGridLayout;
  fields->setColumnStretch(1, 1);

  auto addField = [=](int row, const QString &caption) {
    auto *label = new QLabel(caption);
    auto *edit = new QLineEdit;
    label->setBuddy(edit);
    fields->addWidget(label, row, 0);
    fields->addWidget(edit, row, 1);
  };
  addField(0, "&To");
  addField(1, "&Street");

  auto *buttons = new QHBoxLayout;
  buttons->addWidget(new QPushButton("Help"));
  buttons->addStretch(1);
  buttons->addWidget(new QPushButton("Send"));

  auto *note = new QLabel("This way up");
  note->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
  note->setMinimumHeight(60);

  QWidget parcel;
  auto *layout = new QVBoxLayout(&parcel);
  layout->setContentsMargins(16, 16, 16, 16);
  layout->setSpacing(12);
  layout->addLayout(fields);
  layout->addWidget(note);
  layout->addLayout(buttons);

  parcel.show();
  return app.exec();
}
