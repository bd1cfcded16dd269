#pragma once

#include "core/ids.h"
#include "ui/dispatch/parts/pane.h"

namespace tiffin::ui {

class CourierSieve;
class Desk;

/// The timeline of each courier who is working, above those who are off shift. They keep their places, so
/// that an order can be dropped on one.
class CourierPane : public Pane {
    Q_OBJECT

public:
    explicit CourierPane(Desk& desk, QWidget* parent = nullptr);

signals:
    void signOnAsked();
    void ordersDropped(const std::vector<tiffin::OrderId>& orders, tiffin::CourierId courier);

private:
    class Axis;
    class List;

    void refresh();
    void followSelection();

    Desk& m_desk;
    List* m_list;
    Axis* m_axis;
    CourierSieve* m_sieve;
    std::optional<CourierId> m_followed;
};

} // namespace tiffin::ui
