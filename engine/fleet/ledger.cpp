#include "fleet/ledger.h"

#include "catalog/cities.h"
#include "core/search_key.h"
#include "core/stock_names.h"
#include "fleet/couriers.h"
#include "store/mapping.h"
#include "store/paging.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiffin::fleet {
namespace {

struct LedgerText {
    Q_DECLARE_TR_FUNCTIONS(Ledger)
};

/// One who has been removed may still be owed, or hold cash.
Result<Courier> findPayee(store::Transaction& tx, CourierId id)
{
    auto courier = tx.find<Courier>(id);
    if (!courier || tx.actsForAnother(Role::Courier, id))
        return findCourier(tx, id);
    return std::move(*courier);
}

/// Why the balance that a settlement names is not there.
Error balanceGone(store::Transaction& tx, const Courier& courier, LedgerEntryId seen)
{
    const auto entry = tx.find<LedgerEntry>(seen);
    if (entry && entry->courierId == courier.id && entry->settlementId) {
        return {
            ErrorCode::Stale,
            LedgerText::tr("%1 was first, and has settled with %2.")
                .arg(catalog::nameOf(tx, tx.get<Settlement>(*entry->settlementId).settledBy), courier.name)};
    }
    if (listBalances(tx, {courier.id})->empty())
        return {ErrorCode::Conflict, LedgerText::tr("There is nothing to settle with %1.").arg(courier.name)};
    return {ErrorCode::Stale,
            LedgerText::tr("The balance of %1 has changed. Look at it again before you settle.")
                .arg(courier.name)};
}

QStringList tellingWordsOf(const QString& text)
{
    static const QRegularExpression between("[^\\p{L}\\p{M}]+");
    auto words = searchKey(text).split(between, Qt::SkipEmptyParts);
    words.removeDuplicates();
    return words;
}

/// By a word of the name, the end of the phone number, or two words of the address.
bool namesCustomerOf(const QString& reason, const OrderDetails& order)
{
    constexpr qsizetype phoneEnd = 6;
    const auto said = tellingWordsOf(reason);
    const auto shares = [&](const QString& text, qsizetype enough) {
        auto words = tellingWordsOf(text);
        // An initial, or a word such as "de", is in too many reasons.
        words.removeIf([](const QString& word) { return word.toUtf8().size() < 3; });
        const auto shared =
            std::ranges::count_if(words, [&](const QString& word) { return said.contains(word); });
        return shared > 0 && shared >= std::min(enough, words.size());
    };
    auto digits = reason;
    digits.removeIf([](QChar letter) { return !letter.isDigit(); });
    return shares(order.customerName, 1) || shares(order.address, 2) ||
           (!order.phone.isEmpty() && digits.contains(order.phone.right(phoneEnd)));
}

} // namespace

void book(store::Transaction& tx, CourierId courier, std::vector<LedgerEntry> entries)
{
    if (entries.empty())
        return;
    auto id = tx.count(LedgerEntry::table, std::ssize(entries)) - std::ssize(entries);
    Tally sums;
    for (auto& entry : entries) {
        entry.id = {++id};
        entry.courierId = courier;
        entry.at = tx.now();
        tx.insert(entry);
        sums.add(entry.kind, entry.amount, entry.quantity);
    }
    tx.execute(
        "INSERT INTO balances (city_id, courier_id, since, last_entry, trips, orders, trip_pay, bonuses, "
        "tips, corrections, cash) VALUES (:city, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (city_id, courier_id) DO UPDATE SET last_entry = excluded.last_entry, "
        "trips = balances.trips + excluded.trips, orders = balances.orders + excluded.orders, "
        "trip_pay = balances.trip_pay + excluded.trip_pay, bonuses = balances.bonuses + excluded.bonuses, "
        "tips = balances.tips + excluded.tips, corrections = balances.corrections + excluded.corrections, "
        "cash = balances.cash + excluded.cash",
        courier, tx.now(), id, sums.trips, sums.orders, sums.tripPay, sums.bonuses, sums.tips,
        sums.corrections, sums.cash);
}

Result<Done> correctLedger(store::Transaction& tx, const CorrectLedger& command)
{
    const auto courier = findPayee(tx, command.courierId);
    TIFFIN_TRY(courier);
    if (command.amount.minor == 0)
        return Error{ErrorCode::Invalid, LedgerText::tr("A correction needs an amount above zero.")};
    if (command.reason.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, LedgerText::tr("A correction needs a reason.")};
    book(tx, courier->id,
         {{.kind = command.cash ? EntryKind::CashCorrection : EntryKind::PayCorrection,
           .amount = command.amount * (command.deduct ? -1 : 1),
           .madeBy = tx.actor(),
           .reason = command.reason.trimmed()}});
    return Done{};
}

void eraseReasonsNaming(store::Transaction& tx, CustomerId customer)
{
    const auto orders = tx.select<OrderDetails>(
        "id IN (SELECT id FROM orders WHERE city_id = :city AND customer_id = ?)", customer);
    for (const auto& entry : tx.select<LedgerEntry>(
             "reason <> '' AND courier_id IN (SELECT a.courier_id FROM orders o JOIN assignments a "
             "ON a.city_id = o.city_id AND a.order_id = o.id WHERE o.city_id = :city AND o.customer_id = ?) "
             "ORDER BY id",
             customer)) {
        if (std::ranges::any_of(orders,
                                [&](const auto& order) { return namesCustomerOf(entry.reason, order); }))
            tx.execute("UPDATE ledger_entries SET reason = ? WHERE city_id = :city AND id = ?",
                       stored(StockName::ErasedNote), entry.id);
    }
}

Result<Settlement> settle(store::Transaction& tx, const SettleCourier& command)
{
    const auto courier = findPayee(tx, command.courierId);
    TIFFIN_TRY(courier);
    if (const auto bag = carriedOrders(tx.lock<Route>(courier->id)->stops); !bag.empty()) {
        return Error{ErrorCode::Conflict,
                     LedgerText::tr("%1 still carries order #%2. Settle once it is delivered or handed over.")
                         .arg(courier->name, QString::number(tx.get<Order>(bag.front()).number))};
    }
    const auto since = tx.value<Time>(
        "DELETE FROM balances WHERE city_id = :city AND courier_id = ? AND last_entry = ? RETURNING since",
        courier->id, command.lastEntry);
    if (!since)
        return balanceGone(tx, *courier, command.lastEntry);

    auto settlement = tx.add(Settlement{.courierId = courier->id,
                                        .courierName = courier->name,
                                        .since = *since,
                                        .settledAt = tx.now(),
                                        .settledBy = tx.actor(),
                                        .tally = tallyOf(tx, courier->id, {})});
    tx.execute("UPDATE ledger_entries SET settlement_id = ? "
               "WHERE city_id = :city AND courier_id = ? AND settlement_id IS NULL",
               settlement.id, courier->id);
    return settlement;
}

Tally tallyOf(store::Transaction& tx, CourierId courier, std::optional<SettlementId> settlement)
{
    Tally tally;
    const auto add = [&](const store::Cursor& row) {
        tally.add(store::fromColumn<EntryKind>(row, 0), store::fromColumn<Money>(row, 1, tx.city().currency),
                  store::fromColumn<int>(row, 2));
    };
    const std::string entries =
        "SELECT kind, amount, quantity FROM ledger_entries WHERE city_id = :city AND courier_id = ? AND ";
    if (settlement)
        tx.forEach(entries + "settlement_id = ?", add, courier, *settlement);
    else
        tx.forEach(entries + "settlement_id IS NULL", add, courier);
    return tally;
}

Result<std::vector<Balance>> listBalances(store::Transaction& tx, const ListBalances& query)
{
    const auto only = whoseRows(tx, query.courierId);
    TIFFIN_TRY(only);
    std::vector<Balance> balances;
    tx.forEach(
        "SELECT b.courier_id, c.name, since, last_entry, trips, orders, trip_pay, bonuses, tips, "
        "corrections, "
        "cash FROM balances b JOIN couriers c ON c.city_id = b.city_id AND c.id = b.courier_id "
        "WHERE b.city_id = :city AND b.courier_id BETWEEN ? AND ? ORDER BY b.courier_id",
        [&](const store::Cursor& row) {
            auto& balance = balances.emplace_back(Balance{{row.integer(0)},
                                                          store::fromColumn<QString>(row, 1),
                                                          store::fromColumn<Time>(row, 2),
                                                          {row.integer(3)}});
            int column = 4;
            forEachField(balance.tally, [&]<typename Sum>(const std::string&, Sum& sum) {
                sum = store::fromColumn<Sum>(row, column++, tx.city().currency);
            });
        },
        only->value_or(CourierId()), only->value_or(CourierId{std::numeric_limits<std::int64_t>::max()}));
    return balances;
}

Result<Paged<LedgerEntry>> listEntries(store::Transaction& tx, const ListEntries& query)
{
    TIFFIN_TRY(findPayee(tx, query.courierId));
    const auto before = store::pageBound(query.cursor, query.limit, ListEntries::mostAtOnce);
    TIFFIN_TRY(before);
    const std::string page = " AND courier_id = ? AND id < ? ORDER BY id DESC LIMIT ?";
    return store::pageOf(query.settlementId
                             ? tx.select<LedgerEntry>("settlement_id = ?" + page, *query.settlementId,
                                                      query.courierId, *before, query.limit + 1)
                             : tx.select<LedgerEntry>("settlement_id IS NULL" + page, query.courierId,
                                                      *before, query.limit + 1),
                         query.limit);
}

Result<Paged<Settlement>> listSettlements(store::Transaction& tx, const ListSettlements& query)
{
    const auto before = store::pageBound(query.cursor, query.limit, ListSettlements::mostAtOnce);
    TIFFIN_TRY(before);
    // Without a lower bound the last page would be looked for among all earlier settlements.
    const auto first =
        query.since ? *tx.value<std::optional<std::int64_t>>(
                          "SELECT MIN(id + 0) FROM settlements WHERE city_id = :city AND settled_at >= ?",
                          query.since)
                    : 0;
    return store::pageOf(tx.select<Settlement>(
                             "id >= ? AND id < ? AND settled_at + 0 >= ? ORDER BY id DESC LIMIT ?",
                             first.value_or(*before), *before, query.since.value_or(Time()), query.limit + 1),
                         query.limit);
}

} // namespace tiffin::fleet

// Last, since lupdate would take them for the start of a class.
template struct tiffin::store::Mapping<tiffin::LedgerEntry>;
template struct tiffin::store::Mapping<tiffin::Settlement>;
