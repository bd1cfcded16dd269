#pragma once

#include "ui/restaurant/live_restaurant.h"

#include <QAbstractTableModel>

namespace tiffin::ui {

/// A restaurant's dishes in the order of its menu. An edit changes nothing here: it becomes a command, and
/// the row follows the engine's answer.
class MenuModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Category, StationName, Allergens, Stock, Price, OnSale, ColumnCount };
    static constexpr int searchRole = Qt::UserRole;
    static constexpr int idRole = Qt::UserRole + 1;

    /// Unless it is `editable`, dishes can only be switched on and off.
    MenuModel(bool editable, QObject* parent) : QAbstractTableModel(parent), m_editable(editable) {}

    bool isEditable() const { return m_editable; }
    void present(const LiveRestaurant& live);
    int unavailableCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(const tiffin::EditDish& edit);
    void switched(const tiffin::SellOut& change);
    void mistyped(const QString& problem);

private:
    struct Row {
        Dish dish;
        std::array<QString, ColumnCount> cells;
    };

    static Row rowOf(const Dish& dish, const LiveView& view);
    static QString typedPrice(Money price);
    void update(int row, Row fresh);
    bool editPrice(const Dish& dish, const QString& typed);

    bool m_editable;
    std::vector<Row> m_rows;
    Currency m_currency;
};

} // namespace tiffin::ui
