#include "ui/restaurant/menu_model.h"

#include "core/local_text.h"
#include "core/stock_names.h"
#include "protocol/menu_order.h"
#include "ui/forms/money_field.h"
#include "ui/restaurant/restaurant_picker.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

void MenuModel::present(const LiveRestaurant& live)
{
    const auto& view = live.client().view();
    m_currency = view.city().currency;
    auto dishes = live.dishes();
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (std::ranges::binary_search(dishes, m_rows[row].dish.id, {}, &Dish::id))
            continue;
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
    }
    sortAsMenu(dishes);
    for (int row = 0; row < std::ssize(dishes); ++row) {
        auto fresh = rowOf(*dishes[row], view);
        const auto place = m_rows.begin() + row;
        const auto known =
            std::find_if(place, m_rows.end(), [&](const Row& each) { return each.dish.id == fresh.dish.id; });
        if (known != m_rows.end()) {
            if (const auto from = static_cast<int>(known - m_rows.begin()); from != row) {
                beginMoveRows({}, from, from, {}, row);
                std::rotate(place, known, known + 1);
                endMoveRows();
            }
            update(row, std::move(fresh));
            continue;
        }
        beginInsertRows({}, row, row);
        m_rows.insert(m_rows.begin() + row, std::move(fresh));
        endInsertRows();
    }
}

int MenuModel::unavailableCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_rows, [](const Row& row) { return !row.dish.isAvailable(); }));
}

int MenuModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MenuModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MenuModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto& [dish, cells] = m_rows[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return cells[column];
    case Qt::EditRole:
        return column == Price ? typedPrice(dish.price) : cells[column];
    case Qt::ToolTipRole:
        return plainToolTip(cells[column]);
    case Qt::CheckStateRole:
        return column == OnSale ? QVariant(dish.soldOut ? Qt::Unchecked : Qt::Checked) : QVariant();
    case idRole:
        return qlonglong{dish.id.value};
    case searchRole:
        return searchable(dish.name + ' ' + dish.category);
    default:
        return {};
    }
}

QVariant MenuModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Dish"),  tr("Category"), tr("Station"),     tr("Allergens"),
                       tr("Stock"), tr("Price"),    tr("Availability")}
        .value(section);
}

Qt::ItemFlags MenuModel::flags(const QModelIndex& index) const
{
    auto flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, m_editable && (index.column() == Name || index.column() == Price));
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == OnSale);
    return flags;
}

bool MenuModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    const auto& dish = m_rows[index.row()].dish;
    if (role == Qt::CheckStateRole && index.column() == OnSale) {
        emit switched({dish.id, value.toInt() == Qt::Unchecked});
        return true;
    }
    const auto typed = value.toString().trimmed();
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || typed == data(index, role))
        return false;
    if (index.column() == Price)
        return editPrice(dish, typed);
    emit edited({.dishId = dish.id, .name = typed});
    return true;
}

MenuModel::Row MenuModel::rowOf(const Dish& dish, const LiveView& view)
{
    const auto* station = view.stations().find(dish.stationId);
    const auto onSale = dish.isAvailable() ? tr("On sale") : tr("None left");
    const auto soldOut = dish.soldOutUntil ? tr("Out today") : tr("Sold out");
    auto stock = dish.stock ? tr("%n left", nullptr, *dish.stock) : tr("No limit");
    if (dish.stock && dish.dailyStock)
        stock = tr("%1 of %2 a day").arg(*dish.stock).arg(*dish.dailyStock);
    return {dish,
            {dish.name, dish.category, station ? shownName(station->name) : QString(),
             localList(dish.allergens), stock, Wording::money(dish.price), dish.soldOut ? soldOut : onSale}};
}

QString MenuModel::typedPrice(Money price)
{
    return localAmount(price);
}

void MenuModel::update(int row, Row fresh)
{
    const auto former = std::exchange(m_rows[row], std::move(fresh));
    // Cell by cell, since a change to a cell refills its editor: a sale must not wipe a half-typed price.
    for (int column = 0; column < ColumnCount; ++column) {
        if (former.cells[column] != m_rows[row].cells[column])
            emit dataChanged(index(row, column), index(row, column));
    }
}

bool MenuModel::editPrice(const Dish& dish, const QString& typed)
{
    const auto price = readTypedMoney(typed, m_currency);
    if (price)
        emit edited({.dishId = dish.id, .price = price});
    else
        emit mistyped(tr("“%1” is not a price. Write it like %2.").arg(typed, typedPrice(dish.price)));
    return price.has_value();
}

} // namespace tiffin::ui
