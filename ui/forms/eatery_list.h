#pragma once

#include "geo/street_map.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace tiffin::ui {

class Label;

/// A map's eateries with their hours, to search and tick. Hours that are not understood are flagged.
///
/// Its parts are named "eaterySearch", "eateries", "tickAll" and "tickNone". Enter in the search field ticks
/// the first that is listed.
class EateryList : public QWidget {
    Q_OBJECT

public:
    explicit EateryList(QWidget* parent = nullptr);

    /// None is ticked at first.
    void setEateries(std::vector<geo::Eatery> eateries);
    std::vector<geo::Eatery> ticked() const;

signals:
    void tickedChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void tickListed(Qt::CheckState state);
    bool takeSearchKey(int key);
    void colour();
    void count();

    std::vector<geo::Eatery> m_eateries;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    Label* m_count;
    Label* m_hours;
};

} // namespace tiffin::ui
