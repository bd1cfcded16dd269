#include "scenarios/what_if.h"

#include "catalog/cities.h"
#include "catalog/zones.h"
#include "core/thread_priority.h"
#include "geo/plane_travel.h"
#include "geo/road_travel.h"
#include "scenarios/simulated_day.h"
#include "service/engine.h"
#include "service/lessons.h"
#include "service/past_day.h"
#include "simulation/rerun.h"
#include "simulation/rerun/changed_day.h"
#include "store/migrations.h"
#include "workspaces/ground.h"

#include <QCoreApplication>

namespace tiffin::scenarios {
namespace {

struct WhatIfRunText {
    Q_DECLARE_TR_FUNCTIONS(WhatIfRun)
};

/// Every order that a re-run will ever finish is finished this long after the real day's last.
constexpr auto longestOverrun = 4h;

Error whatIfCancelled()
{
    return {ErrorCode::Stopped, WhatIfRunText::tr("The what-if was cancelled.")};
}

/// Nothing here can close, run out or be refused, since the record says which orders were taken.
Result<> furnishWith(const PastDay& day, store::Transaction& tx)
{
    const Money nothing{0, day.city.currency};
    for (const auto& real : day.zones) {
        const Zone zone{.id = real.id, .name = real.name, .rings = real.rings, .minimumOrder = nothing};
        tx.insert(zone);
        catalog::writeBounds(tx, zone);
    }
    for (const auto& real : day.restaurants) {
        tx.insert(Restaurant{.id = real.id,
                             .name = real.name,
                             .location = real.location,
                             .prepTime = real.prepTime,
                             .packagingFee = nothing,
                             .pacesTickets = real.pacesTickets});
    }
    for (const auto& real : day.stations)
        tx.insert(Station{real.id, real.restaurantId, QString::number(real.id.value), real.mode});
    for (const auto& real : day.dishes)
        tx.insert(Dish{real.id, real.restaurantId, real.stationId, real.name, real.category, nothing});
    for (const auto& real : day.couriers) {
        tx.insert(Courier{
            real.id, QString::number(real.id.value), {}, real.vehicle, real.capacity, real.dedicatedTo});
        tx.insert(Route{.id = real.id});
    }
    for (const auto& lesson : day.lessons)
        service::saveTopic(tx, lesson.topic, lesson.content);
    return {};
}

Time lastHeardOf(const PastDay& day)
{
    Time last = day.beginsAt;
    for (const auto& order : day.orders)
        last = std::max(last, order.closedAt.value_or(order.startAt));
    return last;
}

/// How much of the work is done, from 0 to 1. An order counts half when it is placed and half when it ends.
class RerunGauge : public QObject {
public:
    RerunGauge(Client& client, std::size_t orders) : m_steps(2 * static_cast<double>(orders))
    {
        connect(&client, &Client::eventApplied, this, [this](const Event& event) {
            m_done += event.kind == PlaceOrder::info.name ? 1 : 0;
            event.forEachRemoval<Order>([this](OrderId) { ++m_done; });
        });
    }
    double done() const { return m_done / m_steps; }

private:
    double m_steps;
    double m_done = 0;
};

Result<DayFigures> figuresOfRerun(const PastDay& day, const simulation::Rerun& world, service::Engine& engine)
{
    PastDay lived;
    TIFFIN_TRY(engine.read(
        [&](store::Transaction& tx) { lived = service::readPastSpan(tx, day.beginsAt, Time::max()); }));
    // A planner that is short of couriers quotes longer times, which must not make it look punctual.
    for (auto& order : lived.orders) {
        const auto& real = world.pastOf(order.id);
        order.startAt = real.startAt;
        order.dueAt = real.dueAt;
        order.targetAt = real.targetAt;
    }
    return figuresOf(lived);
}

Result<DayFigures> rerun(const PastDay& day, const simulation::RerunSetting& setting, std::uint64_t seed,
                         int threads, const std::function<bool(double)>& goesOn)
{
    simulation::Rerun world(day, setting, Random(seed));
    const auto started = SimulatedDay::start(
        world, {.seed = seed, .threads = threads, .furnish = std::bind_front(furnishWith, std::cref(day))});
    TIFFIN_TRY(started);
    auto& lived = **started;
    const RerunGauge gauge(lived.client(), day.orders.size());
    // A day that is not over is followed only as far as its record goes.
    const auto end = std::min<Time>(day.readAt, lastHeardOf(day) + longestOverrun);
    while ((world.hasOrdersToCome() || !lived.client().view().orders().empty()) && lived.now() < end) {
        if (!goesOn(gauge.done()))
            return whatIfCancelled();
        TIFFIN_TRY(lived.step());
        TIFFIN_TRY(world.checkOrders());
    }
    return figuresOfRerun(day, world, lived.engine());
}

simulation::RerunSetting settingFor(const PastDay& day, const geo::StreetMap& map)
{
    const auto graph = map.streets.empty() ? nullptr : std::make_shared<const geo::RoadGraph>(map);
    auto makeTravelTimes = [graph, plane = map.projection]() -> std::unique_ptr<geo::TravelTimes> {
        if (graph)
            return std::make_unique<geo::RoadTravel>(graph);
        return std::make_unique<geo::PlaneTravel>(plane);
    };
    // Nobody looks at the re-run's map, so its database is spared the streets.
    return {
        std::make_shared<geo::StreetMap>(geo::StreetMap{.projection = map.projection, .bounds = map.bounds}),
        makeTravelTimes, simulation::DayHabits(day, *makeTravelTimes())};
}

QStringList notesOn(const PastDay& day, const WhatIfChange& change)
{
    const auto orders = [&](auto isOne) {
        return static_cast<int>(std::ranges::count_if(day.orders, isOne));
    };
    const auto couriers = [&](auto hasOne) {
        return static_cast<int>(std::ranges::count_if(day.couriers, [&](const DayCourier& courier) {
            return std::ranges::any_of(courier.shifts, hasOne);
        }));
    };
    QStringList notes;
    if (day.soFar)
        notes << WhatIfRunText::tr(
            "The day is not over. Every column stops at the same moment, and counts orders "
            "that are still under way as undelivered.");
    if (day.couriers.empty())
        notes << WhatIfRunText::tr(
            "No courier worked on this day. Any that are added ride scooters all day.");
    if (const int count = orders([](const DayOrder& order) { return order.overridden; }))
        notes << WhatIfRunText::tr("Dispatchers chose the courier for %n order(s). In a re-run the planner "
                                   "chooses for all.",
                                   nullptr, count);
    if (const int count = orders([](const DayOrder& order) { return order.isDelivery() && !order.door; }))
        notes << WhatIfRunText::tr("Made-up doors stand in for %n order(s) of erased customers.", nullptr,
                                   count);
    if (const int count = orders([](const DayOrder& order) { return order.delivery && order.readyInferred; }))
        notes << WhatIfRunText::tr("Nobody marked %n order(s) ready, so the time in the kitchen is inferred.",
                                   nullptr, count);
    if (const int count = couriers([](const DayShift& shift) { return !shift.place; }))
        notes << WhatIfRunText::tr("No trail shows where %n courier(s) began, so they start at a restaurant.",
                                   nullptr, count);
    const bool offered = std::ranges::any_of(day.couriers, [](const DayCourier& courier) {
        return courier.offers.accepted + courier.offers.declined + courier.offers.lapsed > 0;
    });
    if (!offered && std::ranges::count(change.settings, "offers", &OtherSetting::name) > 0)
        notes << WhatIfRunText::tr(
            "The day has no offers on record, so couriers are taken to accept nine in ten.");
    return notes;
}

Result<> checkSettingsOf(const PastDay& day)
{
    auto city = day.city;
    for (const auto& later : day.laterSettings) {
        TIFFIN_TRY(catalog::checkCity(city));
        city.settings = later.settings;
    }
    return catalog::checkCity(city);
}

} // namespace

Result<WhatIfAnswer> runWhatIf(const WhatIfQuestion& question, const Progress& progress)
{
    if (question.day->orders.empty())
        return Error{ErrorCode::Invalid, WhatIfRunText::tr("A day with no orders cannot be run again.")};
    const Random random(question.seed);
    const auto day = simulation::withGapsFilled(*question.day, random.fork(1));
    const auto changed = simulation::changedDay(day, question.change, random.fork(2));
    TIFFIN_TRY(changed);
    TIFFIN_TRY(checkSettingsOf(*changed));
    if (progress && !progress(WhatIfRunText::tr("Measuring the day's rides"), 0))
        return whatIfCancelled();
    const auto setting = settingFor(*question.day, *question.map);

    const double runs = (question.baseline ? 0 : 2) + (question.change.isNone() ? 0 : 1);
    double finished = 0;
    const auto run = [&](const PastDay& which, std::uint64_t seed, const QString& step) {
        const double before = finished++;
        return rerun(which, setting, seed, question.threads,
                     [&](double done) { return !progress || progress(step, (before + done) / runs); });
    };
    WhatIfAnswer answer{.notes = notesOn(*question.day, question.change)};
    if (question.baseline) {
        answer.baseline = *question.baseline;
    } else {
        const auto unchanged = run(day, question.seed, WhatIfRunText::tr("Running the day unchanged"));
        TIFFIN_TRY(unchanged);
        const auto again =
            run(day, random.fork(3).next(), WhatIfRunText::tr("Running it again with other luck"));
        TIFFIN_TRY(again);
        answer.baseline = {figuresOf(day), *unchanged, *again};
    }
    if (!question.change.isNone()) {
        const auto figures =
            run(*changed, question.seed, WhatIfRunText::tr("Running the day with the change"));
        TIFFIN_TRY(figures);
        answer.changed = *figures;
    }
    return answer;
}

Result<WhatIfAnswer> runWhatIfAside(const WhatIfQuestion& question, const Progress& progress)
{
    yieldToCommands(Niceness::Idle);
    return runWhatIf(question, progress);
}

Result<WhatIfQuestion> askAbout(const QString& database, const City& city, const QString& day)
{
    const auto connection = store::open(database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    Result<PastDay> past;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read, [&] {
        store::Transaction tx(**connection, city, SystemClock().now());
        const auto latest = service::listPastDays(tx, {.limit = 1})->items;
        const auto fallback =
            latest.empty() ? catalog::localDay(city, tx.now()).toString(Qt::ISODate) : latest.front().day;
        past = service::getPastDay(tx, {day.isEmpty() ? fallback : day});
    }));
    TIFFIN_TRY(past);
    const auto ground = workspaces::readGround(**connection, city.id);
    TIFFIN_TRY(ground);
    return WhatIfQuestion{std::make_shared<const PastDay>(std::move(*past)), ground->map};
}

} // namespace tiffin::scenarios
