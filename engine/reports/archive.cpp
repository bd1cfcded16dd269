#include "reports/archive.h"

#include "reports/blocks.h"

#include <set>

namespace tiffin::reports {
namespace {

/// Filing rewrites a whole block, so a block's orders are left to gather.
constexpr Millis fileAfter = 15min;
/// A mark this fresh may also stand for a command of the same instant that has not committed yet.
constexpr Millis keepMarksFor = 1min;
constexpr std::int64_t mostBlocksAtOnce = 16;

using Ids = std::vector<std::int64_t>;

std::int64_t idOf(const Fact& fact)
{
    return fact[Tag::Id];
}

std::int64_t lastIdOf(store::Transaction& tx, Sheet sheet)
{
    return tx
        .value<std::int64_t>(
            sheet == Sheet::Pay
                ? "SELECT id FROM ledger_entries WHERE city_id = :city ORDER BY id DESC LIMIT 1"
                : "SELECT id FROM orders WHERE city_id = :city ORDER BY id DESC LIMIT 1")
        .value_or(0);
}

/// Entries never change and their ids have no gaps, so each block of pay is filed once, when it is full.
std::int64_t nextPayBlock(store::Transaction& tx)
{
    return tx
        .value<std::int64_t>("SELECT block + 1 FROM fact_blocks WHERE city_id = :city AND sheet = 'pay' "
                             "ORDER BY block DESC LIMIT 1")
        .value_or(0);
}

std::optional<std::int64_t> dueBlock(store::Transaction& tx, Sheet sheet)
{
    if (sheet == Sheet::Pay) {
        const auto next = nextPayBlock(tx);
        return lastIdOf(tx, sheet) / idsInBlock > next ? std::optional(next) : std::nullopt;
    }
    const auto oldest = tx.value<std::int64_t>(
        "SELECT order_id FROM unfiled_orders WHERE city_id = :city AND at <= ? ORDER BY at LIMIT 1",
        Time(tx.now() - fileAfter));
    return oldest ? std::optional(*oldest / idsInBlock) : std::nullopt;
}

/// In rising order.
Ids unfiledIds(store::Transaction& tx, Sheet sheet, Time from, Time until)
{
    if (sheet == Sheet::Pay) {
        return tx.column<std::int64_t>("SELECT id FROM ledger_entries WHERE city_id = :city AND id >= ? AND "
                                       "at >= ? AND at < ? ORDER BY id",
                                       nextPayBlock(tx) * idsInBlock, from, until);
    }
    return tx.column<std::int64_t>(
        "SELECT order_id FROM unfiled_orders WHERE city_id = :city AND placed_at >= ? "
        "AND placed_at < ? ORDER BY order_id",
        from, until);
}

void dropAll(std::vector<Fact>& facts, const Ids& ids)
{
    std::erase_if(facts, [&](const Fact& fact) { return std::ranges::binary_search(ids, idOf(fact)); });
}

void addUnfiled(store::Transaction& tx, Sheet sheet, IdRange range, const Ids& unfiled,
                std::vector<Fact>& facts)
{
    const auto first = std::ranges::lower_bound(unfiled, range.first);
    if (first == unfiled.end() || *first > range.last)
        return;
    dropAll(facts, unfiled);
    const auto filed = std::ssize(facts);
    for (const auto& fact : deriveFacts(tx, sheet, {*first, range.last}, Among::Unfiled)) {
        if (std::ranges::binary_search(unfiled, idOf(fact)))
            facts.push_back(fact);
    }
    std::ranges::inplace_merge(facts, facts.begin() + filed, {}, idOf);
}

void addRatings(store::Transaction& tx, IdRange range, std::vector<Fact>& facts)
{
    auto next = facts.begin();
    tx.forEach(
        "SELECT order_id, rating FROM reviews WHERE city_id = :city AND order_id BETWEEN ? AND ? ORDER BY "
        "order_id",
        [&](const store::Cursor& row) {
            const auto order = row.integer(0);
            next = std::find_if(next, facts.end(), [&](const Fact& fact) { return idOf(fact) >= order; });
            if (next != facts.end() && idOf(*next) == order)
                (*next)[Measure::Rating] = row.integer(1);
        },
        range.first, range.last);
}

/// Stretches of consecutive blocks that hold all that is searched for, the last one first.
std::vector<IdRange> stretchesOf(std::optional<IdRange> filed, const Ids& unfiled)
{
    std::map<std::int64_t, std::int64_t> ends;
    for (const auto id : unfiled)
        ends[id / idsInBlock] = id / idsInBlock;
    if (filed)
        ends[filed->first] = filed->last;
    std::vector<IdRange> stretches;
    for (const auto& [first, last] : ends) {
        if (stretches.empty() || first > stretches.back().last + 1)
            stretches.push_back({first, last});
        else
            stretches.back().last = std::max(stretches.back().last, last);
    }
    std::ranges::reverse(stretches);
    return stretches;
}

/// Of two lists by rising id, the ids at which they differ.
void addDiffering(std::span<const Fact> left, std::span<const Fact> right, std::set<std::int64_t>& ids)
{
    for (const auto side : {left, right}) {
        for (const auto& fact : side) {
            if (!std::ranges::equal(std::ranges::equal_range(left, idOf(fact), {}, idOf),
                                    std::ranges::equal_range(right, idOf(fact), {}, idOf)))
                ids.insert(idOf(fact));
        }
    }
}

bool isFoundByDay(store::Transaction& tx, Sheet sheet, const Fact& fact)
{
    const Time at{Seconds(fact[Tag::At])};
    const auto blocks = blocksBetween(tx, sheet, at, at + 1ms);
    return blocks && idsOf(*blocks).first <= idOf(fact) && idOf(fact) <= idsOf(*blocks).last;
}

} // namespace

void scanFacts(store::Transaction& tx, const FactSearch& search,
               const std::function<bool(std::span<const Fact>)>& visit)
{
    std::vector<Field> fields{Tag::Id, Tag::At};
    for (const auto field : fieldsOf(search.sheet)) {
        if (std::ranges::count(search.fields, field) > 0 && std::ranges::count(fields, field) == 0)
            fields.push_back(field);
    }
    const bool rated = std::ranges::count(search.fields, Field(Measure::Rating)) > 0;
    const auto unfiled = unfiledIds(tx, search.sheet, search.from, search.until);
    std::vector<Fact> facts;
    // A page of a list is mostly filled by its first block.
    std::int64_t step = 1;
    for (const auto stretch :
         stretchesOf(blocksBetween(tx, search.sheet, search.from, search.until), unfiled)) {
        for (auto last = std::min(stretch.last, (search.idsBelow - 1) / idsInBlock); last >= stretch.first;) {
            const IdRange blocks{std::max(stretch.first, last - step + 1), last};
            readBlocks(tx, search.sheet, blocks, fields, facts);
            addUnfiled(tx, search.sheet, idsOf(blocks), unfiled, facts);
            if (rated)
                addRatings(tx, idsOf(blocks), facts);
            if (!visit({facts.begin(), std::ranges::lower_bound(facts, search.idsBelow, {}, idOf)}))
                return;
            last = blocks.first - 1;
            step = std::min(2 * step, mostBlocksAtOnce);
        }
    }
}

void markUnfiled(store::Transaction& tx, OrderId order)
{
    tx.post(
        "INSERT INTO unfiled_orders (city_id, order_id, at, placed_at) "
        "SELECT city_id, id, CAST(? AS BIGINT), placed_at FROM orders WHERE city_id = :city AND id = ? "
        "AND trip_id IS NULL AND closed_at + 0 IS NOT NULL UNION ALL "
        "SELECT city_id, id, CAST(? AS BIGINT), placed_at FROM orders WHERE city_id = :city AND trip_id = "
        "(SELECT trip_id FROM orders WHERE city_id = :city AND id = ? AND closed_at + 0 IS NOT NULL) "
        "AND closed_at + 0 IS NOT NULL ON CONFLICT DO NOTHING",
        tx.now(), order, tx.now(), order);
}

bool isFilingDue(store::Transaction& tx)
{
    return dueBlock(tx, Sheet::Orders) || dueBlock(tx, Sheet::Pay);
}

void fileDue(store::Transaction& tx)
{
    if (const auto block = dueBlock(tx, Sheet::Orders)) {
        // The marks go first, so that whatever commits meanwhile is either filed or still marked.
        const auto ids = idsOf({*block, *block});
        lockBlock(tx, Sheet::Orders, *block);
        tx.post(
            "DELETE FROM unfiled_orders WHERE city_id = :city AND order_id BETWEEN ? AND ? AND at + 0 <= ?",
            ids.first, ids.last, Time(tx.now() - keepMarksFor));
        fileBlock(tx, Sheet::Orders, *block);
        fileBlock(tx, Sheet::Offers, *block);
    }
    if (const auto block = dueBlock(tx, Sheet::Pay))
        fileBlock(tx, Sheet::Pay, *block);
}

void fileBlock(store::Transaction& tx, Sheet sheet, std::int64_t block)
{
    lockBlock(tx, sheet, block);
    writeBlock(tx, sheet, block, deriveFacts(tx, sheet, idsOf({block, block})));
}

std::vector<std::int64_t> findMisfiled(store::Transaction& tx, Sheet sheet)
{
    const auto unfiled = unfiledIds(tx, sheet, Time::min(), Time::max());
    std::set<std::int64_t> wrong;
    std::vector<Fact> filed;
    for (std::int64_t block = 0, last = lastIdOf(tx, sheet) / idsInBlock; block <= last; ++block) {
        readBlocks(tx, sheet, {block, block}, fieldsOf(sheet), filed);
        auto derived = deriveFacts(tx, sheet, idsOf({block, block}));
        dropAll(filed, unfiled);
        dropAll(derived, unfiled);
        if (filed != derived)
            addDiffering(filed, derived, wrong);
        else if (!filed.empty() &&
                 !(isFoundByDay(tx, sheet, filed.front()) && isFoundByDay(tx, sheet, filed.back())))
            wrong.insert(idOf(filed.front()));
    }
    return {wrong.begin(), wrong.end()};
}

} // namespace tiffin::reports
