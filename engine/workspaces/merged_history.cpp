#include "workspaces/merged_history.h"

#include "catalog/cities.h"
#include "shards/customer_history.h"
#include "shards/directory.h"
#include "shards/halts.h"
#include "store/migrations.h"
#include "workspaces/errand.h"

#include <QDeadlineTimer>

namespace tiffin::workspaces {
namespace {

constexpr Millis historyPatience = 3s;

/// The cities that were read, each with its orders unless it does not know the phone after all.
using HistoryShares = std::map<CityId, std::optional<std::vector<PastOrder>>>;

template <class Outcome, class Read>
void startReading(Errand<Result<Outcome>>& errand, const QString& database, Read read)
{
    errand.start([database, read = std::move(read)]() -> Result<Outcome> {
        const auto connection = store::open(database, store::IfMissing::Refuse);
        Result<Outcome> outcome;
        if (!connection ||
            !store::transact(**connection, store::Access::Read, [&] { outcome = read(**connection); }))
            return Error{ErrorCode::Unreachable};
        return outcome;
    });
}

template <class Outcome>
Result<Outcome> finishReading(Errand<Result<Outcome>>& errand, Millis wait)
{
    return errand.take(wait).value_or(Error{ErrorCode::Unreachable});
}

Result<QString> readPhone(const shards::CityRoute& route, CustomerId customer)
{
    Errand<Result<QString>> errand;
    startReading(errand, route.database, [city = City{route.city}, customer](store::Connection& connection) {
        store::Transaction tx(connection, city);
        return shards::phoneOf(tx, customer);
    });
    auto phone = finishReading(errand, historyPatience);
    if (!phone && phone.error().code == ErrorCode::Unreachable)
        return Standing{route, CityState::Unreachable}.refusal();
    return phone;
}

Result<std::vector<CityId>> askDirectory(const HistorySources& sources, const QString& phone)
{
    Errand<Result<std::vector<CityId>>> errand;
    if (!sources.silent.contains(sources.home)) {
        startReading(errand, sources.home,
                     [phone](store::Connection& home) { return shards::citiesKnowing(home, phone); });
    }
    return finishReading(errand, historyPatience);
}

HistoryShares readShares(const std::vector<CityId>& cities, const QString& phone, shards::HistoryKey below,
                         int limit, store::Connection& connection)
{
    HistoryShares shares;
    auto halts = shards::readHalts(connection);
    for (const auto id : cities) {
        // What a move has left behind may be out of date.
        if (const auto city = catalog::findCity(connection, id); city && !halts[id].isGivenAway()) {
            store::Transaction tx(connection, *city);
            shares[id] = shards::ordersOf(tx, phone, below, limit);
        }
    }
    return shares;
}

} // namespace

HistorySources HistorySources::of(const CityRoll::Reading& roll)
{
    HistorySources sources{roll.home, roll.routes};
    std::erase_if(sources.routes, std::mem_fn(&shards::CityRoute::departed));
    if (!roll.homeAnswers)
        sources.silent.insert(roll.home);
    std::set<QString> answering;
    for (const auto& [city, standing] : roll.cities)
        (standing.state == CityState::Unreachable ? sources.silent : answering)
            .insert(standing.route.database);
    std::erase_if(sources.silent, [&](const QString& database) { return answering.contains(database); });
    return sources;
}

Result<CustomerHistoryPage> readMergedHistory(const HistorySources& sources, CityId asked,
                                              const GetCustomerHistory& query)
{
    const auto below = shards::startOf(query);
    TIFFIN_TRY(below);
    const auto own = shards::chooseRoute(sources.routes, asked);
    TIFFIN_TRY(own);
    const auto phone = readPhone(*own, query.customerId);
    TIFFIN_TRY(phone);
    const auto listed = askDirectory(sources, *phone);

    auto routes = sources.routes;
    std::erase_if(routes, [&](const shards::CityRoute& route) {
        return route.city != asked && (!listed || std::ranges::count(*listed, route.city) == 0);
    });
    std::map<QString, std::vector<CityId>> byDatabase;
    for (const auto& route : routes)
        byDatabase[route.database].push_back(route.city);
    std::map<QString, Errand<Result<HistoryShares>>> errands;
    for (const auto& [database, cities] : byDatabase) {
        if (!sources.silent.contains(database))
            startReading(errands[database], database,
                         std::bind_front(readShares, cities, *phone, *below, query.limit));
    }
    const QDeadlineTimer deadline(historyPatience);
    HistoryShares shares;
    for (auto& [database, errand] : errands)
        shares.merge(finishReading(errand, Millis(deadline.remainingTime())).value_or(HistoryShares()));

    CustomerHistoryPage history{.directoryReached = listed.has_value()};
    for (const auto& route : routes) {
        const auto share = shares.find(route.city);
        if (share == shares.end() || share->second)
            history.cities.push_back({route.city, route.name, share != shares.end()});
        if (share != shares.end() && share->second)
            std::ranges::move(*share->second, std::back_inserter(history.items));
    }
    shards::cutToPage(history, query.limit);
    return history;
}

} // namespace tiffin::workspaces
