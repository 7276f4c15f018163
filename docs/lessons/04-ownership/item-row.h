#pragma once
#include <QtWidgets>

class ItemRow : public QWidget {
  Q_OBJECT

public:
  explicit ItemRow(const QString &text, QWidget *parent = nullptr)
      : QWidget(parent) {
    setObjectName(text);

    auto *packed = new QPushButton("Packed");
    connect(packed, &QPushButton::clicked, this, &QObject::deleteLater);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(new QLabel(text), 1);
    layout->addWidget(packed);
  }
};
