#include "workspaces/lost_stretch.h"

#include "accounts/sharing.h"
#include "catalog/cities.h"
#include "protocol/access.h"
#include "protocol/dispatch.h"
#include "protocol/json.h"
#include "protocol/printing.h"
#include "protocol/public_events.h"
#include "store/event_log.h"
#include "workspaces/back_office.h"

namespace tiffin::workspaces {
namespace {

using store::Transaction;

/// How far public events' ids leap where the lost ones are unknown: past any small city's days of work, and
/// further with each second, so that a second restore of one backup passes the first.
constexpr std::int64_t blindLeap = 10'000'000;
constexpr std::int64_t blindLeapEachSecond = 10;

std::int64_t lastSequenceOf(Transaction& tx)
{
    return tx.value<std::int64_t>("SELECT value FROM counters WHERE city_id = :city AND name = 'events'")
        .value_or(0);
}

std::int64_t lastAnnouncedIn(Transaction& tx)
{
    return lastSequenceOf(tx) +
           tx.value<std::int64_t>("SELECT COALESCE(MAX(leap), 0) FROM restores WHERE city_id = :city")
               .value();
}

Time timeOfEvent(Transaction& tx, std::int64_t sequence)
{
    return tx.value<Time>("SELECT at FROM events WHERE city_id = :city AND sequence = ?", sequence)
        .value_or(Time());
}

/// The last event that both logs have. An earlier restore may have put the backup ahead of it.
std::int64_t lastShared(Transaction& backup, Transaction& present)
{
    const auto markOf = [](Transaction& tx, std::int64_t sequence) {
        return tx.value<QString>("SELECT at || kind || request_id || changes FROM events "
                                 "WHERE city_id = :city AND sequence = ?",
                                 sequence);
    };
    std::int64_t shared = 0;
    for (auto most = std::min(lastSequenceOf(backup), lastSequenceOf(present)); shared < most;) {
        if (const auto middle = (shared + most + 1) / 2; markOf(backup, middle) == markOf(present, middle))
            shared = middle;
        else
            most = middle - 1;
    }
    return shared;
}

void findRemovals(Transaction& backup, Transaction& present, Time parted, LostStretch& lost)
{
    for (const auto customer :
         present.column<CustomerId>("SELECT id FROM customers WHERE city_id = :city AND phone IS NULL")) {
        if (backup.value<int>(
                "SELECT 1 FROM customers WHERE city_id = :city AND id = ? AND phone IS NOT NULL", customer))
            lost.erasedCustomers.push_back(customer);
    }
    for (const auto key : backup.column<std::int64_t>(
             "SELECT id FROM account_keys WHERE city_id = :city AND made_at <= ?", parted)) {
        if (!present.value<int>("SELECT 1 FROM account_keys WHERE city_id = :city AND id = ?", key))
            lost.revokedKeys.push_back(key);
    }
}

/// The others say how far something has been done, such as the search's index.
void raiseCounters(Transaction& tx, const LostStretch& lost)
{
    const auto tables = tx.connection().tableNames();
    for (const auto& [name, value] : lost.counters) {
        const bool givesIds = name != "events" && std::ranges::count(tables, name) > 0;
        if (givesIds || name.startsWith("numbers of ") || name.startsWith("visits to ")) {
            const auto counter = name.toStdString();
            tx.count(counter, std::max<std::int64_t>(value - tx.count(counter, 0), 0));
        }
    }
}

void markRestore(Transaction& tx, const std::optional<LostStretch>& lost)
{
    auto announced = lastAnnouncedIn(tx);
    if (lost) {
        announced = std::max(announced, lost->lastAnnounced);
    } else {
        const auto age = std::chrono::duration_cast<Seconds>(tx.now() - timeOfEvent(tx, lastSequenceOf(tx)));
        announced += blindLeap + blindLeapEachSecond * std::max(age, 0s).count();
    }
    Event event{tx.city().id, 0, tx.now(), tx.actor(), "restore", std::string(PublicEvent::restoreKind)};
    store::appendEvents(tx, {&event, 1});
    tx.execute("INSERT INTO restores (city_id, sequence, leap) VALUES (:city, ?, ?)", event.sequence,
               announced + 1 - event.sequence);
}

template <class Row>
std::vector<Row> liveRowsIn(const BackOffice& office)
{
    const auto& rows = office.client().view().rows<Row>();
    return {rows.begin(), rows.end()};
}

/// Whether it was done. The rules may refuse it, but the copy may not fail.
template <Message M>
Result<bool> attempt(BackOffice& office, const Actor& actor, M message)
{
    const auto reply = office.send(actor, std::move(message));
    if (!reply && isStoreFailure(reply.error().code))
        return reply.error();
    return reply.has_value();
}

Result<> haltWhatMayBeDone(BackOffice& office, RestoreReport& report)
{
    for (const auto& job : liveRowsIn<PrintJob>(office)) {
        const auto dropped =
            attempt(office, Actor::restaurant(job.restaurantId), ClearPrinter{job.printerId, {job.id}});
        TIFFIN_TRY(dropped);
        report.droppedPrintJobs += *dropped ? 1 : 0;
    }
    for (const auto& listed : liveRowsIn<Order>(office)) {
        // Taking one order out of an offer changes the rest of it.
        const auto order = office.client().view().orders().at(listed.id);
        const bool mayBeDone = order.isDelivery() && order.assignment != Assignment::Assigned &&
                               !order.pinned && order.dueAt <= office.client().now() + 1h;
        const auto held =
            mayBeDone ? attempt(office, Actor::dispatcher(), UnassignOrders{{{order.id, order.version}}})
                      : false;
        TIFFIN_TRY(held);
        auto& unheld = order.status == Status::Placed ? report.unacceptedOrders : report.standingOrders;
        (*held ? report.heldOrders : unheld).push_back(order.number);
    }
    return {};
}

Result<> removeAgain(BackOffice& office, const LostStretch& lost, RestoreReport& report)
{
    for (const auto key : lost.revokedKeys) {
        const auto revoked = attempt(office, Actor::system(), RevokeKey{{key}});
        TIFFIN_TRY(revoked);
        report.revokedKeys += *revoked ? 1 : 0;
    }
    for (const auto customer : lost.erasedCustomers) {
        const auto erased = attempt(office, Actor::administrator(), EraseCustomer{customer});
        TIFFIN_TRY(erased);
        report.erasedCustomers += *erased ? 1 : 0;
        for (const auto& order : office.client().view().orders()) {
            if (order.customerId == customer)
                report.unerasedOrders.push_back(order.number);
        }
    }
    return {};
}

} // namespace

LostStretch LostStretch::between(store::Connection& backup, store::Connection& present, const City& city)
{
    Transaction then(backup, city);
    Transaction now(present, city);
    const auto shared = lastShared(then, now);
    LostStretch lost{
        .related = shared > 0,
        .orders =
            now.value<std::int64_t>("SELECT COUNT(*) FROM (SELECT order_id FROM order_trail WHERE city_id = "
                                    ":city GROUP BY order_id HAVING MIN(sequence) > ?) AS placed",
                                    shared)
                .value(),
        .events = lastSequenceOf(now) - shared,
        .lastAnnounced = lastAnnouncedIn(now)};
    if (!lost.related)
        return lost;
    now.forEach("SELECT name, value FROM counters WHERE city_id = :city", [&](const store::Cursor& row) {
        lost.counters[QString::fromUtf8(row.text(0))] = row.integer(1);
    });
    findRemovals(then, now, timeOfEvent(then, shared), lost);
    if (const auto sharing = accounts::sharingOf(now);
        json::encode(sharing) != json::encode(accounts::sharingOf(then)))
        lost.sharing = sharing;
    return lost;
}

Result<> rejoinTheWorld(const QString& copy, CityId city, const std::optional<LostStretch>& lost,
                        RestoreReport& report)
{
    const auto known = lost && lost->related ? lost : std::nullopt;
    const auto connection = store::connect(copy, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    TIFFIN_TRY(store::transact(**connection, store::Access::Write, [&] {
        const auto restored = catalog::findCity(**connection, city).value();
        Transaction tx(**connection, restored, SystemClock().now());
        if (known)
            raiseCounters(tx, *known);
        markRestore(tx, known);
    }));
    const auto office = BackOffice::open(copy, city);
    TIFFIN_TRY(office);
    if (!known || known->events > 0)
        TIFFIN_TRY(haltWhatMayBeDone(**office, report));
    if (known && known->sharing)
        TIFFIN_TRY(attempt(**office, Actor::system(), SaveSharing{*known->sharing}));
    return known ? removeAgain(**office, *known, report) : Result<>();
}

} // namespace tiffin::workspaces
