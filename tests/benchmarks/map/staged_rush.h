#pragma once

#include "client/client.h"
#include "core/random.h"
#include "geo/road_travel.h"
#include "geo/street_map.h"
#include "protocol/map_layers.h"
#include "ui/map/polyline.h"

namespace tiffin::test {

struct RushSize {
    int couriers = 24'000;
    int restaurants = 4000;
    int liveOrders = 33'000;
};

/// A client with no engine behind it, which gives a screen a rush's rows, events and feeds from the first
/// moment. Every order takes the same steps in the same 39 minutes, and couriers ride up and down one street.
class StagedRush final : public Client {
public:
    StagedRush(std::shared_ptr<const geo::StreetMap> map, RushSize size);

    /// Sends the events that fall due, and a feed for each new second.
    void advance(Millis span);
    OrderId aBatchedOrder() const;

    /// It traces paths, makes up heat maps and offers, and refuses all else.
    void submit(Request request, ReplyHandler done) override;
    void report(std::span<const Fix> /*fixes*/) override {}
    const LiveView& view() const override { return m_view; }
    const Feed& feed() const override { return m_feed; }
    Time now() const override { return m_now; }
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_map; }

protected:
    QString nextRequestId() override { return {}; }

private:
    /// An order's steps, in sequence.
    static constexpr std::array<std::pair<Status, Seconds>, 6> steps{{{Status::Placed, 0s},
                                                                      {Status::Accepted, 30s},
                                                                      {Status::Preparing, 8min},
                                                                      {Status::Ready, 18min},
                                                                      {Status::PickedUp, 22min},
                                                                      {Status::Delivered, 2357s}}};

    void populate();
    void takeDueSteps();
    void takeStep(OrderId id, Status status, Event& event);
    void place(OrderId id, Event& event);
    void addZones();
    void refreshFeed();
    std::vector<HeatSpot> heatMap();
    std::vector<Offer> offers() const;
    Fix fixOf(CourierId courier) const;
    Time placedAt(OrderId order) const;
    CourierId courierOf(OrderId order) const;
    RestaurantId restaurantOf(CourierId courier) const;
    geo::Point spotNear(geo::Point point, Metres reach);

    std::shared_ptr<const geo::StreetMap> m_map;
    RushSize m_size;
    std::shared_ptr<const geo::RoadGraph> m_graph;
    geo::RoadTravel m_travel;
    Random m_random{1};
    Time m_now;
    Time m_opensAt;
    /// For each step, how many orders have taken it.
    std::array<std::int64_t, steps.size()> m_taken{};
    std::vector<ui::map::Polyline> m_beats;
    LiveView m_view;
    Feed m_feed;
};

} // namespace tiffin::test
