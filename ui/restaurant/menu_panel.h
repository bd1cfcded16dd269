#pragma once

#include "core/ids.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;

namespace tiffin::ui {

class MenuModel;

/// A searchable list of dishes, each with a switch that takes it off sale.
class MenuPanel : public QWidget {
    Q_OBJECT

public:
    /// Switches has room for the names and the switches alone. Whole has every column, and edits.
    enum class Extent : unsigned char { Switches, Whole };

    MenuPanel(MenuModel& menu, Extent extent, QWidget* parent = nullptr);

    void clearSearch();
    void addTool(QPushButton* button);
    /// It acts on the dish that was last tapped or moved to, and is disabled until there is one.
    void addDishTool(QPushButton* button, std::function<void(DishId)> act);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setUpTable();
    void toggle(const QModelIndex& index);
    void showMatches();

    Extent m_extent;
    QBoxLayout* m_heading;
    QLineEdit* m_search;
    QTableView* m_table;
    QSortFilterProxyModel* m_matches;
};

} // namespace tiffin::ui
