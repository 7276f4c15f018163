#pragma once
#include <QtWidgets>

class Necklace : public QObject {
  Q_OBJECT
  QString m_beads;

public:
  using QObject::QObject;

  // One character for each bead.
  QString beads() const { return m_beads; }

  void setBeads(const QString &beads) {
    if (beads == m_beads) return;
    m_beads = beads;
    emit beadsChanged(beads);
  }

signals:
  void beadsChanged(const QString &beads);
};

class AddBead : public QUndoCommand {
  Necklace *m_necklace;
  QString m_bead;

public:
  AddBead(Necklace *necklace, const QString &bead)
      : QUndoCommand("Add " + bead), m_necklace(necklace), m_bead(bead) {}

  void redo() override {
    m_necklace->setBeads(m_necklace->beads() + m_bead);
  }

  void undo() override {
    m_necklace->setBeads(m_necklace->beads().chopped(1));
  }
};
