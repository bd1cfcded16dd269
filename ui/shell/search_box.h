#pragma once

#include "ui/dispatch/parts/sheet_row.h"

#include <QLineEdit>
#include <QPointer>

namespace tiffin::ui {

class ChoiceList;
class Desk;

/// Finds orders, couriers and restaurants as their numbers or names are typed, and selects one.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Desk& desk, QWidget* parent = nullptr);

signals:
    /// The search is over. If it `found` something, that is now the selection.
    void finished(bool found);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void search();
    void findOrders(const QString& sought, SheetRows& found);
    void addPastOrders(const QString& sought, const SheetRows& shown);
    void findCouriers(const QString& sought, SheetRows& found);
    void findRestaurants(const QString& sought, SheetRows& found);
    void showResults(SheetRows found);
    void finish(bool found);

    Desk& m_desk;
    /// A child of the window, so that it can lie over the view without taking the keyboard as a popup would.
    QPointer<QWidget> m_card;
    ChoiceList* m_results = nullptr;
};

} // namespace tiffin::ui
