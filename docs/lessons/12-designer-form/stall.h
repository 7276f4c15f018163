#pragma once
#include <QtWidgets>

#include "ui_stall.h"  // uic writes it from stall.ui.

class Stall : public QWidget {
  Q_OBJECT

public:
  Stall() { ui.setupUi(this); }

private slots:
  void on_orderButton_clicked() {
    ui.receipt->setText(QString("Ordered: %1%2")
                            .arg(ui.cupsSlider->value())
                            .arg(ui.iceBox->isChecked() ? ", iced" : ""));
  }

private:
  Ui::Stall ui;
};
