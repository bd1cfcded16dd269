#include "reports/blocks.h"

#include <charconv>
#include <set>

namespace tiffin::reports {
namespace {

/// Where a block's facts are among those read.
struct Shelf {
    std::size_t start = 0;
    std::size_t count = 0;
    std::int64_t firstSecond = 0;
};

std::int64_t dayOf(Time time)
{
    return std::chrono::floor<std::chrono::days>(time).time_since_epoch().count();
}

std::int64_t originOf(Field field, std::int64_t block, std::int64_t firstSecond)
{
    if (field == Tag::Id)
        return block * idsInBlock;
    return field == Tag::At ? firstSecond : 0;
}

QByteArray encodeColumn(std::span<const Fact> facts, Field field, std::int64_t origin)
{
    std::string text;
    std::array<char, 24> digits{};
    for (const auto& fact : facts) {
        if (fact.has(field))
            text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), fact[field] - origin).ptr);
        text += ',';
    }
    text.erase(text.find_last_not_of(',') + 1);
    return QByteArray::fromStdString(text);
}

void decodeColumn(std::string_view text, Field field, std::int64_t origin, std::span<Fact> facts)
{
    const auto* at = text.data();
    const auto* const end = at + text.size();
    for (auto& fact : facts) {
        if (at == end)
            return;
        if (*at != ',') {
            std::int64_t value = 0;
            const auto read = std::from_chars(at, end, value);
            if (read.ec != std::errc())
                store::throwDamaged("fact_columns");
            fact[field] = origin + value;
            at = read.ptr;
        }
        if (at != end)
            ++at;
    }
}

QByteArray columnName(Field field)
{
    return QByteArray::fromStdString(field.name());
}

} // namespace

void lockBlock(store::Transaction& tx, Sheet sheet, std::int64_t block)
{
    tx.post("INSERT INTO fact_blocks (city_id, sheet, block, facts, first_second) VALUES (:city, ?, ?, 0, 0) "
            "ON CONFLICT (city_id, sheet, block) DO UPDATE SET facts = fact_blocks.facts",
            sheet, block);
}

void writeBlock(store::Transaction& tx, Sheet sheet, std::int64_t block, std::span<const Fact> facts)
{
    const auto firstSecond = facts.empty() ? 0 : facts.front()[Tag::At];
    tx.post("UPDATE fact_blocks SET facts = ?, first_second = ? WHERE city_id = :city AND sheet = ? AND "
            "block = ?",
            facts.size(), firstSecond, sheet, block);
    for (const auto field : fieldsOf(sheet)) {
        tx.post("INSERT INTO fact_columns (city_id, sheet, field, block, cells) VALUES (:city, ?, ?, ?, ?) "
                "ON CONFLICT (city_id, sheet, field, block) DO UPDATE SET cells = excluded.cells",
                sheet, columnName(field), block,
                encodeColumn(facts, field, originOf(field, block, firstSecond)));
    }
    std::set<std::int64_t> days;
    for (const auto& fact : facts)
        days.insert(dayOf(Time(Seconds(fact[Tag::At]))));
    for (const auto day : days) {
        tx.post("INSERT INTO fact_days AS d (city_id, sheet, day, first_block, last_block) "
                "VALUES (:city, ?, ?, ?, ?) ON CONFLICT (city_id, sheet, day) DO UPDATE SET "
                "first_block = CASE WHEN d.first_block < excluded.first_block THEN d.first_block "
                "ELSE excluded.first_block END, last_block = CASE WHEN d.last_block > excluded.last_block "
                "THEN d.last_block ELSE excluded.last_block END",
                sheet, day, block, block);
    }
}

void readBlocks(store::Transaction& tx, Sheet sheet, IdRange blocks, std::span<const Field> fields,
                std::vector<Fact>& facts)
{
    std::map<std::int64_t, Shelf> shelves;
    std::size_t all = 0;
    tx.forEach(
        "SELECT block, facts, first_second FROM fact_blocks WHERE city_id = :city AND sheet = ? "
        "AND block BETWEEN ? AND ? ORDER BY block",
        [&](const store::Cursor& row) {
            const auto count = store::fromColumn<std::size_t>(row, 1);
            shelves[row.integer(0)] = {all, count, row.integer(2)};
            all += count;
        },
        sheet, blocks.first, blocks.last);
    facts.assign(all, Fact());
    if (all == 0)
        return;
    for (const auto field : fields) {
        tx.forEach(
            "SELECT block, cells FROM fact_columns WHERE city_id = :city AND sheet = ? AND field = ? "
            "AND block BETWEEN ? AND ?",
            [&](const store::Cursor& row) {
                const auto& shelf = shelves[row.integer(0)];
                decodeColumn(row.text(1), field, originOf(field, row.integer(0), shelf.firstSecond),
                             std::span(facts).subspan(shelf.start, shelf.count));
            },
            sheet, columnName(field), blocks.first, blocks.last);
    }
}

std::optional<IdRange> blocksBetween(store::Transaction& tx, Sheet sheet, Time from, Time until)
{
    std::optional<IdRange> blocks;
    tx.forEach(
        "SELECT MIN(first_block), MAX(last_block) FROM fact_days WHERE city_id = :city AND sheet = ? "
        "AND day BETWEEN ? AND ?",
        [&](const store::Cursor& row) {
            if (!row.isNull(0))
                blocks = {row.integer(0), row.integer(1)};
        },
        sheet, dayOf(from), dayOf(until - 1ms));
    return blocks;
}

} // namespace tiffin::reports
