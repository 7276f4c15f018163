#pragma once
#include <QtCore>

class Pantry : public QAbstractTableModel {
  Q_OBJECT
  struct Item { QString food; int jars; };
  QList<Item> m_stock;

public:
  using QAbstractTableModel::QAbstractTableModel;

  int rowCount(const QModelIndex &parent = {}) const override {
    return parent.isValid() ? 0 : m_stock.size();
  }

  int columnCount(const QModelIndex &parent = {}) const override {
    return parent.isValid() ? 0 : 2;
  }

  QVariant data(const QModelIndex &index, int role) const override {
    if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
    const Item &item = m_stock[index.row()];
    return index.column() == 0 ? QVariant(item.food) : item.jars;
  }

  QVariant headerData(int section, Qt::Orientation side,
                      int role) const override {
    if (role != Qt::DisplayRole) return {};
    if (side == Qt::Vertical) return section + 1;
    return section == 0 ? "Food" : "Jars";
  }

  Qt::ItemFlags flags(const QModelIndex &index) const override {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
  }

  bool setData(const QModelIndex &index, const QVariant &value,
               int) override {
    Item &item = m_stock[index.row()];
    if (index.column() == 0) item.food = value.toString();
    else if (value.toInt() >= 0) item.jars = value.toInt();
    else return false;
    emit dataChanged(index, index);
    return true;
  }

  void add(const QString &food, int jars) {
    beginInsertRows({}, rowCount(), rowCount());
    m_stock.append({food, jars});
    endInsertRows();
  }
};
