#include "protocol/fleet.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<AddCourier>();
template const MessageType& messageType<StartShift>();
template const MessageType& messageType<EndShift>();
template const MessageType& messageType<AnswerOffer>();
template const MessageType& messageType<GrabOrder>();
template const MessageType& messageType<ReportArrival>();

std::vector<OrderId> carriedOrders(std::span<const Stop> stops)
{
    std::vector<OrderId> carried;
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        if (stop->kind == StopKind::Dropoff &&
            std::ranges::find(stops.begin(), stop, stop->orderId, &Stop::orderId) == stop)
            carried.push_back(stop->orderId);
    }
    return carried;
}

int peakLoad(std::span<const Stop> stops)
{
    auto load = static_cast<int>(carriedOrders(stops).size());
    int peak = load;
    for (const auto& stop : stops) {
        load += stop.kind == StopKind::Pickup ? 1 : -1;
        peak = std::max(peak, load);
    }
    return peak;
}

std::vector<std::vector<OrderId>> tripsOf(std::span<const Stop> stops)
{
    std::vector<std::vector<OrderId>> trips;
    std::vector<OrderId> trip;
    auto load = carriedOrders(stops).size();
    for (const auto& stop : stops) {
        if (stop.kind == StopKind::Pickup) {
            ++load;
            continue;
        }
        trip.push_back(stop.orderId);
        if (--load == 0)
            trips.push_back(std::exchange(trip, {}));
    }
    return trips;
}

} // namespace tiffin
