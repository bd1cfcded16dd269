#pragma once

#include "protocol/events.h"
#include "ui/widgets/icons.h"

#include <QWidget>

namespace tiffin::ui {

class Desk;
class Label;

/// The calls that wait for the dispatcher: orders to get accepted, trips to read out, and customers whose
/// orders timed out or could not be delivered. It takes no room while there are none.
class CallBar : public QWidget {
    Q_OBJECT

public:
    explicit CallBar(Desk& desk, QWidget* parent = nullptr);

signals:
    /// The selected courier has been told their stops.
    void told();
    void moveAsked(const tiffin::Order& order, tiffin::Status to);

private:
    struct Call {
        Icon icon = Icon::Bell;
        Tone tone = Tone::Warning;
        QString text;
        QString detail;
        /// Selects what it is about.
        std::function<void()> show;
        /// A second button, if it has a verb.
        QString verb;
        std::function<void()> act;
    };
    class Line;

    void noteEndings(const Event& event);
    void refresh();
    Call toAccept(const Order& order);
    Call toReadOut(CourierId courier);
    Call toApologise(const Order& order);

    Desk& m_desk;
    std::vector<Line*> m_lines;
    Label* m_more;
    std::vector<Order> m_ended;
};

} // namespace tiffin::ui
