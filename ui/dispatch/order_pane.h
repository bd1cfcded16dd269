#pragma once

#include "core/ids.h"
#include "ui/dispatch/parts/pane.h"

namespace tiffin::ui {

class Desk;
class OrderSieve;

/// The live orders: first those that need attention, most urgent first, then those still at their
/// restaurants, then those on the way. Within each, the oldest is first.
class OrderPane : public Pane {
    Q_OBJECT

public:
    explicit OrderPane(Desk& desk, QWidget* parent = nullptr);

    void scrollToTop();
    /// Selects the listed orders from the top, as many as can be overridden at once.
    void selectListed();

signals:
    /// Orders were dragged onto another. That one is the last.
    void batchAsked(const std::vector<tiffin::OrderId>& orders);
    void newOrderAsked();
    void menuAsked(QPoint globalPosition);

private:
    class List;

    void refresh();

    Desk& m_desk;
    List* m_list;
    OrderSieve* m_sieve;
};

} // namespace tiffin::ui
