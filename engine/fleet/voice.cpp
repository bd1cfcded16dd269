#include "fleet/voice.h"

#include "fleet/couriers.h"
#include "fleet/messages.h"
#include "fleet/routes.h"
#include "protocol/json.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct VoiceText {
    Q_DECLARE_TR_FUNCTIONS(Voice)
};

std::vector<Stop> acceptedStops(const Route& route)
{
    auto stops = route.stops;
    std::erase_if(stops, [](const Stop& stop) { return stop.offered; });
    return stops;
}

/// None for a courier who does not work by voice.
std::optional<std::vector<Stop>> toldStops(store::Transaction& tx, CourierId id)
{
    const auto text =
        tx.value<QByteArray>("SELECT told FROM voice_shifts WHERE city_id = :city AND courier_id = ?", id);
    if (!text)
        return std::nullopt;
    return json::decode<std::vector<Stop>>(*text, {}).value_or(std::vector<Stop>());
}

void setTold(store::Transaction& tx, CourierId id, const std::vector<Stop>& stops)
{
    tx.execute("UPDATE voice_shifts SET told = ? WHERE city_id = :city AND courier_id = ?",
               json::encode(stops), id);
}

void setPlace(store::Transaction& tx, CourierId id, GeoPoint place, std::optional<OrderId> door)
{
    tx.execute("UPDATE voice_shifts SET lat = ?, lon = ?, door_of = ?, placed_at = ? "
               "WHERE city_id = :city AND courier_id = ?",
               place.lat, place.lon, door, tx.now(), id);
}

/// A trip that was planned from their former place is stale now.
void markMoved(store::Transaction& tx, Route& route)
{
    tx.change(route, [](Route& edited) {
        edited.arrival.reset();
        edited.waitAt.reset();
    });
    setStops(tx, route, route.stops);
}

bool hasOrder(std::span<const Stop> stops, OrderId order)
{
    return std::ranges::find(stops, order, &Stop::orderId) != stops.end();
}

Result<> checkByVoice(store::Transaction& tx, CourierId id)
{
    const auto courier = findCourier(tx, id);
    TIFFIN_TRY(courier);
    if (!courier->byVoice)
        return Error{
            ErrorCode::Conflict,
            VoiceText::tr("%1 is not working by voice. Sign them on by voice first.").arg(courier->name)};
    return {};
}

} // namespace

std::vector<VoicePlace> voicePlaces(store::Transaction& tx)
{
    std::vector<VoicePlace> places;
    tx.forEach(
        "SELECT v.courier_id, COALESCE(d.dropoff_lat, v.lat), COALESCE(d.dropoff_lon, v.lon), v.placed_at "
        "FROM voice_shifts v LEFT JOIN order_details d ON d.city_id = v.city_id AND d.id = v.door_of "
        "WHERE v.city_id = :city ORDER BY v.courier_id",
        [&](const store::Cursor& row) {
            const auto at = store::fromColumn<Time>(row, 3);
            places.push_back({{{row.integer(0)}, {row.real(1), row.real(2)}, at}, at});
        });
    for (auto& place : places) {
        const auto stops = acceptedStops(tx.get<Route>(place.fix.courierId));
        if (stops.empty())
            continue;
        const auto givenAt = tx.value<Time>(
            "SELECT made_at FROM assignments WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
            stops.front().orderId);
        place.setOffAt = std::max(place.setOffAt, givenAt.value_or(place.setOffAt));
    }
    return places;
}

void beginVoice(store::Transaction& tx, Route& route, GeoPoint place)
{
    tx.execute("INSERT INTO voice_shifts (city_id, courier_id, lat, lon, placed_at, told) "
               "VALUES (:city, ?, 0, 0, 0, ?) ON CONFLICT (city_id, courier_id) DO NOTHING",
               route.id, json::encode(acceptedStops(route)));
    setPlace(tx, route.id, place, std::nullopt);
    markMoved(tx, route);
    auto courier = tx.get<Courier>(route.id);
    tx.change(courier, [](Courier& edited) { edited.byVoice = true; });
}

void endVoice(store::Transaction& tx, CourierId id)
{
    auto courier = tx.get<Courier>(id);
    if (!courier.byVoice)
        return;
    tx.execute("DELETE FROM voice_shifts WHERE city_id = :city AND courier_id = ?", id);
    tx.change(courier, [](Courier& edited) { edited.byVoice = false; });
}

void followHandover(store::Transaction& tx, const Route& route, const Stop& made)
{
    auto told = toldStops(tx, route.id);
    if (!told)
        return;
    if (route.stops.empty() && !tx.get<Courier>(route.id).onShift)
        return endVoice(tx, route.id);

    const auto restaurant = tx.get<Restaurant>(tx.get<Order>(made.orderId).restaurantId);
    setPlace(tx, route.id, restaurant.location,
             made.kind == StopKind::Dropoff ? std::optional(made.orderId) : std::nullopt);
    // Whoever has the food in hand was told of it, whether or not that was recorded.
    if (!hasOrder(*told, made.orderId) && made.kind == StopKind::Pickup)
        told->push_back({StopKind::Dropoff, made.orderId});
    std::erase(*told, made);
    setTold(tx, route.id, std::ranges::is_permutation(*told, route.stops) ? route.stops : *told);
}

Result<Done> placeCourier(store::Transaction& tx, const PlaceCourier& command)
{
    if (!command.place.isValid())
        return Error{ErrorCode::Invalid, VoiceText::tr("The place is not a latitude and longitude.")};
    auto route = lockRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    TIFFIN_TRY(checkByVoice(tx, route->id));
    setPlace(tx, route->id, command.place, std::nullopt);
    markMoved(tx, *route);
    return Done{};
}

Result<std::vector<Briefing>> listBriefings(store::Transaction& tx, const ListBriefings& /*query*/)
{
    std::vector<Briefing> briefings;
    for (const auto id : tx.column<CourierId>(
             "SELECT courier_id FROM voice_shifts WHERE city_id = :city ORDER BY courier_id")) {
        const auto route = tx.get<Route>(id);
        const auto stops = acceptedStops(route);
        const auto told = toldStops(tx, id).value_or(stops);
        auto unheard = unreadMessagesOf(tx, id);
        if (told == stops && unheard.empty())
            continue;
        auto& briefing = briefings.emplace_back(Briefing{id, route.version, {}, {}, std::move(unheard)});
        for (const auto& stop : stops) {
            if (stop.kind == StopKind::Dropoff && !hasOrder(told, stop.orderId))
                briefing.added.push_back(stop.orderId);
        }
        for (const auto& stop : told) {
            if (stop.kind == StopKind::Dropoff && !hasOrder(stops, stop.orderId))
                briefing.withdrawn.push_back(tx.get<Order>(stop.orderId).number);
        }
    }
    return briefings;
}

Result<Done> markReadOut(store::Transaction& tx, const MarkReadOut& command)
{
    auto route = lockRoute(tx, command.courierId, command.routeVersion);
    TIFFIN_TRY(route);
    TIFFIN_TRY(checkByVoice(tx, route->id));
    setTold(tx, route->id, acceptedStops(*route));
    for (const auto message : unreadMessagesOf(tx, route->id)) {
        if (std::ranges::count(command.messages, message) > 0)
            TIFFIN_TRY(acknowledgeMessage(tx, {message}));
    }
    // The new version makes the event by which other dispatchers' screens hear of it.
    setStops(tx, *route, route->stops);
    return Done{};
}

} // namespace tiffin::fleet
