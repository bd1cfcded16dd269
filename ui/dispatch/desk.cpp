#include "ui/dispatch/desk.h"

#include "client/simulation_controls.h"
#include "protocol/directory.h"
#include "protocol/interventions.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

Desk::Desk(Client& client, SimulationControls* controls, Selection& selection)
    : m_client(client), m_controls(controls), m_selection(selection), m_zones(client.view())
{
    connect(&client, &Client::viewReset, this, [this] { m_removed.reset(); });
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        if (event.kind == RemoveRestaurant::info.name || event.kind == RemoveCourier::info.name)
            m_removed.reset();
    });
    connect(&client, &Client::eventApplied, this, &Desk::follow);
    connect(&client, &Client::viewReset, this, &Desk::startAfresh);
    startAfresh();
}

void Desk::startAfresh()
{
    m_hours.reset();
    m_zones = ZoneMap(view());
    m_zones.reset();
    m_briefings.clear();
    if (std::ranges::any_of(view().couriers(), &Courier::byVoice))
        askBriefings();
}

void Desk::follow(const Event& event)
{
    event.forEachPut<City>([this](const City&) { m_hours.reset(); });
    m_zones.note(event);
    bool stale = false;
    event.forEachPut<CourierMessage>([&](const CourierMessage& message) {
        const auto* courier = view().couriers().find(message.courierId);
        stale = stale || (courier && courier->byVoice);
    });
    event.forEachPut<Route>([&](const Route& route) {
        const auto* courier = view().couriers().find(route.id);
        stale = stale || (courier && courier->byVoice) || briefingOf(route.id);
    });
    event.forEachPut<Courier>(
        [&](const Courier& courier) { stale = stale || courier.byVoice || briefingOf(courier.id); });
    if (stale)
        askBriefings();
}

void Desk::askBriefings()
{
    ask(ListBriefings{}, this, [this](Result<std::vector<Briefing>> reply) {
        if (!reply)
            return;
        m_briefings = std::move(*reply);
        for (const auto& refresher : m_refreshers) {
            if (refresher)
                refresher->markDirty();
        }
    });
}

const Briefing* Desk::briefingOf(CourierId courier) const
{
    const auto found = std::ranges::find(m_briefings, courier, &Briefing::courierId);
    return found == m_briefings.end() ? nullptr : &*found;
}

bool Desk::takesSuggestions() const
{
    const auto suggests = [](const Zone& zone) { return zone.dispatchMode == DispatchMode::SuggestOnly; };
    return view().city().settings.dispatchMode == DispatchMode::SuggestOnly ||
           std::ranges::any_of(view().rows<Zone>(), suggests);
}

const AssignTrip* Desk::suggestionOf(OrderId order) const
{
    const auto found = std::ranges::find_if(m_suggestions, [&](const AssignTrip& trip) {
        return std::ranges::count(trip.orders, order, &OrderVersion::id) > 0;
    });
    return found == m_suggestions.end() ? nullptr : &*found;
}

void Desk::askSuggestions()
{
    if (!takesSuggestions()) {
        m_suggestions.clear();
        emit suggestionsChanged();
        return;
    }
    ask(ListProposedTrips{}, this, [this](Result<std::vector<AssignTrip>> reply) {
        m_suggestions = std::move(reply).value_or(std::vector<AssignTrip>());
        emit suggestionsChanged();
    });
}

void Desk::dropSuggestions(const std::vector<AssignTrip>& trips)
{
    std::erase_if(m_suggestions, [&](const AssignTrip& trip) {
        return std::ranges::count(trips, trip.courierId, &AssignTrip::courierId) > 0;
    });
    emit suggestionsChanged();
}

const hours::CityHours& Desk::hours() const
{
    return m_hours ? *m_hours : m_hours.emplace(view().city());
}

QString Desk::clock(Time time) const
{
    return Wording::clock(time, view().city());
}

QString Desk::relative(Time time) const
{
    using std::chrono::minutes;
    return Wording::relative(std::chrono::floor<minutes>(time), std::chrono::floor<minutes>(now()));
}

QString Desk::nameOf(RestaurantId restaurant)
{
    if (!view().restaurants().contains(restaurant)) {
        const auto& removed = removedNames().restaurants;
        if (const auto found = std::ranges::find(removed, restaurant, &RemovedRestaurant::id);
            found != removed.end())
            return found->name;
    }
    return Wording::restaurant(restaurant, view());
}

QString Desk::nameOf(CourierId courier)
{
    if (!view().couriers().contains(courier)) {
        const auto& removed = removedNames().couriers;
        if (const auto found = std::ranges::find(removed, courier, &RemovedCourier::id);
            found != removed.end())
            return found->name;
    }
    return Wording::courier(courier, view());
}

const RemovedNames& Desk::removedNames()
{
    if (!m_removed) {
        m_removed = std::make_shared<RemovedNames>();
        ask(ListRemoved{}, this, [this, names = m_removed](Result<RemovedNames> reply) {
            *names = std::move(reply).value_or(RemovedNames());
            emit acted();
        });
    }
    return *m_removed;
}

Refresher* Desk::keepFresh(QWidget* widget, Millis interval, std::function<void()> refresh)
{
    auto* refresher = new Refresher(widget, interval, std::move(refresh));
    refresher->follow(m_client);
    connect(this, &Desk::acted, refresher, &Refresher::refreshNow);
    m_refreshers.emplace_back(refresher);
    return refresher;
}

bool Desk::isSettled() const
{
    return m_unanswered == 0 && std::ranges::none_of(m_refreshers, [](const auto& refresher) {
               return refresher && refresher->isPending();
           });
}

Desk::Hold Desk::holdTime()
{
    auto hold = m_hold.lock();
    if (hold || !m_controls)
        return hold;
    m_controls->setHeld(true);
    hold = Hold(m_controls, [controls = QPointer(m_controls)](void*) {
        if (controls)
            controls->setHeld(false);
    });
    m_hold = hold;
    return hold;
}

std::vector<OrderId> tripOf(const Order& order, const LiveView& view)
{
    if (const auto* route = view.routes().find(order.courierId)) {
        for (auto& trip : tripsOf(route->stops)) {
            if (std::ranges::find(trip, order.id) != trip.end())
                return std::move(trip);
        }
    }
    return {};
}

std::optional<CourierId> sharedCourierOf(std::span<const OrderId> orders, const LiveView& view)
{
    std::optional<CourierId> shared;
    for (const auto id : orders) {
        const auto* order = view.orders().find(id);
        if (!order)
            continue;
        if (!order->courierId || (shared && shared != order->courierId))
            return std::nullopt;
        shared = order->courierId;
    }
    return shared;
}

bool shareATrip(std::span<const OrderId> orders, const LiveView& view)
{
    const auto* first = orders.empty() ? nullptr : view.orders().find(orders.front());
    const auto trip = first ? tripOf(*first, view) : std::vector<OrderId>();
    return first &&
           std::ranges::all_of(orders, [&](OrderId id) { return std::ranges::find(trip, id) != trip.end(); });
}

bool canChangeCourier(const Order* order)
{
    return order && order->isDelivery() && awaitsPickup(order->status);
}

bool isSilent(const Courier& courier, const Desk& desk)
{
    const auto silentAfter = desk.view().city().settings.dispatch.silentAfter;
    const auto* fix = desk.feed().positions.find(courier.id);
    return silentAfter && !courier.byVoice && (!fix || desk.now() - fix->takenAt >= *silentAfter);
}

const SideTrip* sideTripOf(CourierId courier, const LiveView& view)
{
    const SideTrip* first = nullptr;
    for (const auto& trip : view.rows<SideTrip>()) {
        if (trip.courierId == courier && (!first || trip.kind < first->kind))
            first = &trip;
    }
    return first;
}

bool hasUnreadMessage(CourierId courier, const LiveView& view)
{
    return std::ranges::count(view.rows<CourierMessage>(), courier, &CourierMessage::courierId) > 0;
}

Attention attentionOf(OrderId order, const Feed& feed)
{
    const auto* estimate = feed.estimates.find(order);
    return estimate ? estimate->attention : Attention::None;
}

std::optional<Time> timeOf(const Stop& stop, const Feed& feed)
{
    const auto* estimate = feed.estimates.find(stop.orderId);
    if (!estimate)
        return std::nullopt;
    return stop.kind == StopKind::Pickup ? estimate->pickupAt : estimate->arrivalAt;
}

} // namespace tiffin::ui
