#include "ui/fleet/roster_pages.h"

#include "geo/point_index.h"
#include "ui/fleet/cells.h"
#include "ui/fleet/courier_forms.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

/// Names a place by the restaurant that is nearest to it.
class NearestRestaurant {
public:
    explicit NearestRestaurant(const LiveTable<Restaurant>& restaurants)
        : m_projection(restaurants.empty() ? GeoPoint() : restaurants.begin()->location)
    {
        std::vector<geo::Point> points;
        for (const auto& restaurant : restaurants) {
            m_names << restaurant.name;
            points.push_back(m_projection.toPlane(restaurant.location));
        }
        m_index = geo::PointIndex(points);
    }

    QString to(GeoPoint place) const
    {
        const auto nearest = m_index.nearest(m_projection.toPlane(place), 1);
        return nearest.empty() ? QString() : m_names[nearest.front()];
    }

private:
    geo::Projection m_projection;
    QStringList m_names;
    geo::PointIndex m_index;
};

} // namespace

VehiclesPage::VehiclesPage(Desk& desk)
    : FleetPage(desk, "vehicles", tr("Vehicles"), tr("Find a courier or a plate"),
                {{tr("Courier")},
                 {tr("Vehicle"), 120},
                 {tr("Plate or label")},
                 {tr("Carries"), 90, Qt::AlignRight},
                 {tr("In the bag"), 110, Qt::AlignRight},
                 {tr("Now"), 164}})
{
    table().setEmptyState(
        {Icon::Bicycle, tr("No couriers yet"), tr("Add them under Manage, each with a vehicle.")});
    table().sortByColumn(0, Qt::AscendingOrder);
    shareSelection(Rows::Couriers);
    openWith(addRowTool(
        {"editVehicle", tr("Edit"), tr("Edit the chosen courier's vehicle…"), Icon::Edit, Qt::Key_E},
        [this](std::int64_t id) {
            openDialog(new VehicleDialog(this->desk().client(), *courierOf(id), this));
        },
        [this](std::int64_t id) { return courierOf(id) != nullptr; }));
}

void VehiclesPage::refresh()
{
    std::vector<RecordRow> rows;
    std::map<Vehicle, int> counts;
    for (const auto& courier : view().couriers()) {
        ++counts[courier.vehicle];
        const auto* route = view().routes().find(courier.id);
        rows.push_back(
            {courier.id.value,
             {{courier.name},
              {Wording::of(courier.vehicle), Tone::Neutral, iconOf(courier.vehicle)},
              courier.vehicleLabel.isEmpty() ? Cells::none() : RecordCell{courier.vehicleLabel},
              courier.capacity ? Cells::count(*courier.capacity)
                               : RecordCell{.text = tr("No limit"), .rank = std::numeric_limits<int>::max()},
              Cells::count(route ? static_cast<int>(carriedOrders(route->stops).size()) : 0),
              Cells::duty(courier, view().city())}});
    }
    setSubtitle(Wording::dotted({tr("%n bicycle(s)", nullptr, counts[Vehicle::Bicycle]),
                                 tr("%n scooter(s)", nullptr, counts[Vehicle::Scooter]),
                                 tr("%n car(s)", nullptr, counts[Vehicle::Car])}));
    setRows(std::move(rows));
}

MerchantsPage::MerchantsPage(Desk& desk)
    : FleetPage(desk, "merchants", tr("Dedicated couriers"), tr("Find a merchant or a courier"),
                {{tr("Merchant")},
                 {tr("Courier")},
                 {tr("Now"), 164},
                 {tr("Orders"), 86, Qt::AlignRight},
                 {tr("With the general fleet"), 180, Qt::AlignRight}})
{
    table().setEmptyState({Icon::Restaurant, tr("Every courier works for every restaurant"),
                           tr("Press N to give a large merchant couriers of its own.")});
    table().sortByColumn(0, Qt::AscendingOrder);
    shareSelection(Rows::Couriers);
    addTool(
        {"dedicateCourier", tr("Dedicate a courier"), tr("Dedicate a courier to a merchant…"), Icon::Plus,
         Qt::Key_N},
        [this] {
            const auto* chosen = courierOf(table().chosen().value_or(0));
            openDialog(new DedicationDialog(
                this->desk().client(), chosen ? chosen->dedicatedTo.value_or(RestaurantId()) : RestaurantId(),
                this));
        },
        Variant::Primary);
    addRowTool(
        {"releaseCourier", tr("Release"), tr("Return the chosen courier to the general fleet"), Icon::Undo,
         Qt::Key_Delete},
        [this](std::int64_t id) {
            command(DedicateCourier{{id}}, tr("%1 is back in the general fleet.").arg(courierOf(id)->name));
        },
        [this](std::int64_t id) { return courierOf(id) != nullptr; });
}

void MerchantsPage::refresh()
{
    std::unordered_map<CourierId, int> carried;
    std::unordered_map<RestaurantId, int> overflow;
    for (const auto& order : view().orders()) {
        if (const auto* courier = view().couriers().find(order.courierId.value_or(CourierId()))) {
            ++carried[courier->id];
            overflow[order.restaurantId] += courier->dedicatedTo == order.restaurantId ? 0 : 1;
        }
    }
    std::set<RestaurantId> merchants;
    std::vector<RecordRow> rows;
    for (const auto& courier : view().couriers()) {
        if (!courier.dedicatedTo)
            continue;
        merchants.insert(*courier.dedicatedTo);
        rows.push_back({courier.id.value,
                        {{Wording::restaurant(*courier.dedicatedTo, view())},
                         {courier.name},
                         Cells::duty(courier, view().city()),
                         Cells::count(carried[courier.id]),
                         Cells::count(overflow[*courier.dedicatedTo])}});
    }
    setSubtitle(rows.empty()
                    ? tr("They take only their merchant's orders.")
                    : Wording::dotted({tr("%n merchant(s)", nullptr, static_cast<int>(merchants.size())),
                                       tr("%n courier(s)", nullptr, static_cast<int>(rows.size()))}));
    setRows(std::move(rows));
}

ProfilesPage::ProfilesPage(Desk& desk)
    : FleetPage(desk, "profiles", tr("Profiles"), tr("Find a courier or an area"),
                {{tr("Courier"), 190},
                 {tr("Speed"), 110},
                 {tr("Rides"), 78, Qt::AlignRight},
                 {tr("Accepts"), 94, Qt::AlignRight},
                 {tr("Offers"), 82, Qt::AlignRight},
                 {tr("Usual area")}})
{
    setSubtitle(tr("What the planner has learned from recent rides and offers. A newcomer is taken to be "
                   "like the fleet."));
    table().setEmptyState({Icon::Person, tr("No couriers yet"),
                           tr("Add them under Manage. Their profiles fill in as they work.")});
    table().sortByColumn(0, Qt::AscendingOrder);
    shareSelection(Rows::Couriers);
}

void ProfilesPage::refresh()
{
    ask(GetProfiles{}, [this](const FleetProfiles& profiles) { present(profiles); });
}

void ProfilesPage::present(const FleetProfiles& profiles)
{
    const NearestRestaurant nearest(view().restaurants());
    std::vector<RecordRow> rows;
    for (const auto& profile : profiles.couriers) {
        const auto accepts = std::lround(profile.acceptance * 100);
        rows.push_back({profile.courierId.value,
                        {{Wording::courier(profile.courierId, view())},
                         speedOf(profile),
                         Cells::count(profile.rides),
                         profile.answers == 0 ? Cells::none()
                                              : RecordCell{.text = tr("%1%").arg(accepts), .rank = accepts},
                         Cells::count(profile.answers),
                         profile.areaCentre ? RecordCell{tr("%1 around %2")
                                                             .arg(Wording::distance(profile.areaRadius),
                                                                  nearest.to(*profile.areaCentre))}
                                            : RecordCell{tr("Not known yet"), Tone::Neutral}}});
    }
    setRows(std::move(rows));
}

RecordCell ProfilesPage::speedOf(const CourierProfile& profile)
{
    constexpr int noticeable = 3;
    const auto faster = std::lround((1 / profile.pace - 1) * 100);
    if (profile.rides == 0)
        return Cells::none();
    if (std::abs(faster) < noticeable)
        return {.text = tr("As mapped"), .rank = faster};
    return {.text = (faster > 0 ? tr("%1% faster") : tr("%1% slower")).arg(std::abs(faster)), .rank = faster};
}

StopsPage::StopsPage(Desk& desk)
    : FleetPage(desk, "stops", tr("Stops"), tr("Find a restaurant"),
                {{tr("Restaurant")},
                 {tr("Address")},
                 {tr("A pickup takes"), 136, Qt::AlignRight},
                 {tr("Pickups timed"), 132, Qt::AlignRight},
                 {tr("Orders an hour"), 136, Qt::AlignRight}})
{
    setSubtitle(tr("How long couriers spend at each restaurant once the food is ready. Until that is timed, "
                   "the setting holds."));
    table().setEmptyState({Icon::Restaurant, tr("No restaurants yet"), tr("Add them under Manage.")});
    table().sortByColumn(3, Qt::DescendingOrder);
}

void StopsPage::refresh()
{
    ask(GetProfiles{}, [this](const FleetProfiles& profiles) {
        std::vector<RecordRow> rows;
        for (const auto& stop : profiles.stops) {
            const auto* restaurant = view().restaurants().find(stop.restaurantId);
            if (!restaurant)
                continue;
            rows.push_back({stop.restaurantId.value,
                            {{restaurant->name},
                             {restaurant->address, Tone::Neutral},
                             {.text = tr("%1 min", "2:05 min").arg(Wording::stopwatch(stop.service)),
                              .tone = stop.visits == 0 ? std::optional(Tone::Neutral) : std::nullopt,
                              .rank = stop.service.count()},
                             Cells::count(stop.visits),
                             {.text = locale().toString(stop.ordersPerHour, 'f', 1),
                              .rank = std::llround(stop.ordersPerHour * 10)}}});
        }
        setRows(std::move(rows));
    });
}

} // namespace tiffin::ui
