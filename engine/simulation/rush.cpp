#include "simulation/rush.h"

#include "geo/road_travel.h"
#include "simulation/city/generated_city.h"
#include "simulation/rush/couriers.h"
#include "simulation/rush/customers.h"
#include "simulation/rush/drills.h"
#include "simulation/rush/duty_dispatcher.h"
#include "simulation/rush/front_of_house.h"
#include "simulation/rush/kitchens.h"
#include "simulation/rush/openers.h"
#include "simulation/rush/reviewers.h"

#include <thread>

#include <QCoreApplication>
#include <QDataStream>
#include <QIODevice>

namespace tiffin::simulation {
namespace {

struct RushText {
    Q_DECLARE_TR_FUNCTIONS(Rush)
};

struct RushPeople {
    RushPeople(const Setting& setting, const Sitting& sitting, Client& client, const Random& random)
        : stage(setting, sitting, client),
          customers(stage, sitting.vary(random.fork(21))),
          kitchens(stage, random.fork(22)),
          frontOfHouse(stage, random.fork(24)),
          openers(stage, random.fork(41)),
          reviewers(stage, random.fork(42)),
          couriers(stage, random.fork(23)),
          drills(stage, customers, kitchens, couriers, sitting.vary(random.fork(29))),
          dispatcher(stage, sitting.vary(random.fork(30)))
    {
    }

    RushStage stage;
    Customers customers;
    Kitchens kitchens;
    FrontOfHouse frontOfHouse;
    Openers openers;
    Reviewers reviewers;
    Couriers couriers;
    Drills drills;
    DutyDispatcher dispatcher;
};

class Rush final : public World {
public:
    Rush(std::shared_ptr<const Setting> setting, const Sitting& sitting, QStringList notes, Random random)
        : m_setting(std::move(setting)), m_sitting(sitting), m_notes(std::move(notes)), m_random(random)
    {
    }

    City city() const override
    {
        const auto& name = m_setting->map->name;
        City city{.name = name.trimmed().isEmpty() ? QStringLiteral("Unnamed city") : name,
                  .timeZone = "UTC",
                  .currency = *Currency::fromCode(u"USD"),
                  .country = "US"};
        city.settings.deliveryFee = {299, city.currency};
        city.settings.escalationBonus = {300, city.currency};
        city.settings.pay = {.perTrip = {200, city.currency},
                             .perOrder = {150, city.currency},
                             .perKilometre = {80, city.currency},
                             .perWaitingMinute = {20, city.currency},
                             .leastPerTrip = {450, city.currency}};
        return city;
    }
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_setting->map; }
    std::unique_ptr<geo::TravelTimes> makeTravelTimes() const override
    {
        auto travel = std::make_unique<geo::RoadTravel>(m_setting->graph);
        // A large rush needs every row of the matrix within its first ticks, which should not pay for them.
        if (m_setting->ordersPerHour > 2000)
            travel->warmAll(std::thread::hardware_concurrency());
        return travel;
    }
    QStringList notes() const override { return m_notes; }

    Time startsAt() const override { return m_sitting.startsAt; }
    Seconds step() const override { return 1s; }
    /// By then the first orders have reached their doors.
    Time rushAt() const override { return std::min(startsAt() + 30min, m_sitting.lastOrderAt); }
    bool hasOrdersToCome() const override { return !m_people || m_people->customers.hasOrdersToCome(); }
    bool hasCouriersToCome() const override { return !m_people || m_people->couriers.hasCouriersToCome(); }

    void populate(Client& client) override
    {
        m_people = std::make_unique<RushPeople>(*m_setting, m_sitting, client, m_random);
    }
    void act() override
    {
        if (!m_people->stage.isOpen())
            return;
        if (m_sitting.trouble && m_people->stage.now() >= rushAt())
            std::ignore = startDrill(*std::exchange(m_sitting.trouble, {}));
        m_people->drills.act();
        m_people->customers.act();
        m_people->kitchens.act();
        m_people->frontOfHouse.act();
        m_people->openers.act();
        m_people->reviewers.act();
        m_people->couriers.act();
        m_people->dispatcher.act();
    }
    void setTakenOver(RestaurantId restaurant, bool takenOver) override
    {
        m_people->drills.setTakenOver(restaurant, takenOver);
        m_people->frontOfHouse.setTakenOver(restaurant, takenOver);
        m_people->openers.setTakenOver(restaurant, takenOver);
    }
    std::vector<std::unique_ptr<World>> past() const override
    {
        std::vector<std::unique_ptr<World>> worlds;
        for (const auto& sitting : pastSittings())
            worlds.push_back(std::make_unique<Rush>(m_setting, sitting, m_notes, m_random));
        return worlds;
    }
    QByteArray describePast() const override
    {
        QByteArray description;
        QDataStream out(&description, QIODevice::WriteOnly);
        for (const auto& sitting : pastSittings())
            out << qint64{sitting.startsAt.time_since_epoch().count()} << sitting.ordersPerHour
                << sitting.couriers;
        if (description.isEmpty())
            return {};
        out << m_setting->couriers << quint64{m_setting->map->streets.size()};
        for (const auto& venue : m_setting->venues)
            out << venue.name << venue.address << venue.ordersPerHour
                << quint64{venue.cuisine->recipes.size()};
        return description;
    }

    bool hasDrills() const override { return true; }
    Result<RunningDrill> startDrill(Drill drill) override { return m_people->drills.start(drill); }
    void endDrill(Drill drill) override { m_people->drills.end(drill); }

private:
    std::vector<Sitting> pastSittings() const
    {
        constexpr int largestFleet = 1000;
        if (m_sitting.isPast() || m_setting->couriers > largestFleet ||
            m_setting->venues.size() > largestFleet)
            return {};
        return sittingsBefore(m_sitting, m_random.fork(31));
    }

    std::shared_ptr<const Setting> m_setting;
    Sitting m_sitting;
    QStringList m_notes;
    Random m_random;
    std::unique_ptr<RushPeople> m_people;
};

std::unique_ptr<World> rushIn(std::unique_ptr<Setting> setting, QStringList notes, const RushOptions& options)
{
    Sitting sitting{
        .startsAt = options.startsAt, .ordersPerHour = setting->ordersPerHour, .couriers = setting->couriers};
    if (options.minutes)
        sitting.lastOrderAt = options.startsAt + std::chrono::minutes(*options.minutes);
    return std::make_unique<Rush>(std::move(setting), sitting, std::move(notes), Random(options.seed));
}

Result<> checkRushOptions(const RushOptions& options)
{
    const auto isWithin = [](std::optional<int> value, int most) {
        return !value || (*value >= 1 && *value <= most);
    };
    if (!isWithin(options.minutes, 7 * 24 * 60))
        return Error{ErrorCode::Invalid, RushText::tr("Orders can arrive for 1 to 10,080 minutes.")};
    if (!isWithin(options.couriers, 200'000))
        return Error{ErrorCode::Invalid, RushText::tr("A simulated city can have 1 to 200,000 couriers.")};
    if (!isWithin(options.ordersPerHour, 200'000))
        return Error{ErrorCode::Invalid,
                     RushText::tr("A simulated city can have 1 to 200,000 orders an hour.")};
    return {};
}

QStringList notesOnRealMap(const Setting& setting)
{
    QStringList notes;
    if (setting.eateriesAdded > 0) {
        notes << RushText::tr("The map has too few eateries, so the simulator added %1 along its streets.")
                     .arg(setting.eateriesAdded);
    }
    if (setting.eateriesLeftOut > 0) {
        notes << RushText::tr("No road reaches %1 of the map's eateries, so the simulator left those out.")
                     .arg(setting.eateriesLeftOut);
    }
    if (setting.homesAdded)
        notes << RushText::tr(
            "The map has too few addresses, so the simulator added homes along its streets.");
    return notes << RushText::tr("The streets are real; the menus, prices and people are invented.");
}

} // namespace

Result<std::unique_ptr<World>> makeGeneratedRush(const RushOptions& options)
{
    TIFFIN_TRY(checkRushOptions(options));
    constexpr double ordersPerHourInASquareKilometre = 84;
    const double area = std::max(26.0, options.ordersPerHour.value_or(0) / ordersPerHourInASquareKilometre);
    auto setting = Setting::make(generateCity(area, options.seed), options);
    TIFFIN_TRY(setting);
    QStringList notes{RushText::tr("%1 is an invented city, made from seed %2.")
                          .arg((*setting)->map->name, QString::number(options.seed))};
    return rushIn(std::move(*setting), std::move(notes), options);
}

Result<std::unique_ptr<World>> makeRushOn(geo::StreetMap map, const RushOptions& options)
{
    TIFFIN_TRY(checkRushOptions(options));
    auto setting = Setting::make(std::move(map), options);
    TIFFIN_TRY(setting);
    auto notes = notesOnRealMap(**setting);
    return rushIn(std::move(*setting), std::move(notes), options);
}

} // namespace tiffin::simulation
