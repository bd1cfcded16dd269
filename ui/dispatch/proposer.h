#pragma once

#include "protocol/interventions.h"
#include "ui/dispatch/draft.h"
#include "ui/dispatch/parts/sheet_row.h"
#include "ui/widgets/empty_state.h"

#include <QWidget>

#include <variant>

namespace tiffin::ui {

class Desk;

/// An intervention that has been previewed, and lacks only its grounds.
struct Proposal {
    std::variant<AssignTrip, UnassignOrders, ReleaseOrders, EditOrder, RelieveCourier, HandOverLoad,
                 ReturnOrders, ResendOrder, MessageCouriers>
        command;
    /// What it would do.
    SheetRows rows;
    bool warned = false;
    /// What to say once it is done.
    QString summary;
    /// A route to draw on the map.
    std::optional<Route> route;
};

/// The part of a preview that knows one kind of intervention: what is left to choose, and whom to ask what it
/// would do. One that leaves nothing to choose stays hidden.
class Proposer : public QWidget {
    Q_OBJECT

public:
    /// An empty state says what is still to be chosen.
    using Answer = std::variant<Proposal, EmptyState, Error>;
    using Listener = std::function<void(Answer)>;

    static Proposer* makeFor(const Draft& draft, Desk& desk);

    /// Answers for the present choice, at once or later.
    virtual void propose(Listener answer) = 0;
    /// Tells it of a courier who was chosen elsewhere: by the engine as the best, or on the map. Gives
    /// whether it chooses couriers at all.
    virtual bool adopt(CourierId /*courier*/) { return false; }

signals:
    void changed();
    /// The numbers of its orders, once they are known of orders that have ended.
    void named(const QString& orders);

protected:
    explicit Proposer(Desk& desk) : m_desk(desk) {}

    /// Asks what an override would do.
    void proposeOverride(const PreviewOverride& wanted, Listener answer);
    /// Of those that are live.
    std::vector<OrderVersion> versionsOf(const std::vector<OrderId>& orders) const;

    Desk& m_desk;
};

} // namespace tiffin::ui
