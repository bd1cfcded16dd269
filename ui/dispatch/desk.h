#pragma once

#include "client/client.h"
#include "client/zone_map.h"
#include "hours/opening_hours.h"
#include "protocol/dispatch.h"
#include "protocol/voice.h"
#include "ui/widgets/selection.h"

namespace tiffin {
class SimulationControls;
struct RemovedNames;
} // namespace tiffin

namespace tiffin::ui {

class Refresher;

/// What the parts of the dispatcher's screen share: the client, the selection, and a hold on simulated time.
class Desk : public QObject {
    Q_OBJECT

public:
    /// Simulated time stands still while any of these is alive.
    using Hold = std::shared_ptr<void>;

    /// `controls` is null in a real workspace.
    Desk(Client& client, SimulationControls* controls, Selection& selection);

    Client& client() const { return m_client; }
    SimulationControls* controls() const { return m_controls; }
    Selection& selection() const { return m_selection; }
    const LiveView& view() const { return m_client.view(); }
    const Feed& feed() const { return m_client.feed(); }
    Time now() const { return m_client.now(); }
    /// "19:42"
    QString clock(Time time) const;
    /// "in 5 min", counted in the clock's minutes so that it agrees with the time beside it.
    QString relative(Time time) const;

    const hours::CityHours& hours() const;
    const ZoneMap& zones() const { return m_zones; }
    /// Whether the city or any zone is set to suggest only.
    bool takesSuggestions() const;
    /// The planner's trips that wait for approval, as of the last asking.
    const std::vector<AssignTrip>& suggestions() const { return m_suggestions; }
    const AssignTrip* suggestionOf(OrderId order) const;
    void askSuggestions();
    /// Forgets those that have been answered.
    void dropSuggestions(const std::vector<AssignTrip>& trips);
    /// What couriers who work by voice have yet to be told.
    const std::vector<Briefing>& briefings() const { return m_briefings; }
    const Briefing* briefingOf(CourierId courier) const;
    /// For what is past, so also of one that has been removed. Such a name is asked for, and shows a moment
    /// later.
    QString nameOf(RestaurantId restaurant);
    QString nameOf(CourierId courier);

    /// Sends a command or asks a query. `done` is not called once `context` is gone.
    template <Message M, class Callback>
    void ask(M message, const QObject* context, Callback done, Actor actor = Actor::dispatcher())
    {
        ++m_unanswered;
        m_client.send(std::move(actor), std::move(message), this,
                      [this, alive = QPointer<const QObject>(context),
                       done = std::move(done)](Result<typename M::Reply>&& reply) {
                          --m_unanswered;
                          if (alive)
                              done(std::move(reply));
                      });
    }

    /// Refreshes a widget at most so often while the city changes.
    Refresher* keepFresh(QWidget* widget, Millis interval, std::function<void()> refresh);
    /// Whether every query is answered and every widget shows the latest.
    bool isSettled() const;

    Hold holdTime();

signals:
    /// The user has changed something, which should show without waiting for a timer.
    void acted();
    void suggestionsChanged();

private:
    const RemovedNames& removedNames();

    void follow(const Event& event);
    void startAfresh();
    void askBriefings();

    Client& m_client;
    SimulationControls* m_controls;
    Selection& m_selection;
    std::vector<QPointer<Refresher>> m_refreshers;
    std::weak_ptr<void> m_hold;
    /// Null until it is needed, and again after each removal.
    std::shared_ptr<RemovedNames> m_removed;
    int m_unanswered = 0;
    mutable std::optional<hours::CityHours> m_hours;
    std::vector<Briefing> m_briefings;
    ZoneMap m_zones;
    std::vector<AssignTrip> m_suggestions;
};

/// The orders of the trip that this one is in, itself included; empty if it has no courier.
std::vector<OrderId> tripOf(const Order& order, const LiveView& view);
/// The courier who has all of those orders that are live, if one does.
std::optional<CourierId> sharedCourierOf(std::span<const OrderId> orders, const LiveView& view);
/// Whether the orders are all in one trip.
bool shareATrip(std::span<const OrderId> orders, const LiveView& view);
/// Whether a dispatcher can still give the order to a courier or take it away.
bool canChangeCourier(const Order* order);
/// Whether their phone should be reporting, and is not.
bool isSilent(const Courier& courier, const Desk& desk);
/// The one that the courier makes first. Null if they have none.
const SideTrip* sideTripOf(CourierId courier, const LiveView& view);
bool hasUnreadMessage(CourierId courier, const LiveView& view);
Attention attentionOf(OrderId order, const Feed& feed);
/// When the courier is expected to finish the stop.
std::optional<Time> timeOf(const Stop& stop, const Feed& feed);

} // namespace tiffin::ui
