#include "store/transaction.h"

#include <map>

namespace tiffin::store {
namespace {

/// A live row's table and id.
using PutKey = std::pair<std::size_t, std::int64_t>;

std::optional<PutKey> putKeyOf(const Change& change)
{
    if (change.removed)
        return std::nullopt;
    return PutKey{change.row.index(), std::visit([](const auto& row) { return row.id.value; }, change.row)};
}

/// Finds a row among a transaction's changes. Most commands make a few, which are searched. An import makes
/// thousands, so the last long list that a thread has asked about is indexed.
class PutFinder {
public:
    Change* find(std::vector<Change>& changes, PutKey key)
    {
        const bool few = changes.size() < fewChanges;
        if (few || m_indexed != &changes || m_covered > changes.size())
            *this = PutFinder();
        if (few) {
            const auto found = std::ranges::find(changes, std::optional(key), putKeyOf);
            return found == changes.end() ? nullptr : &*found;
        }
        for (m_indexed = &changes; m_covered < changes.size(); ++m_covered) {
            if (const auto put = putKeyOf(changes[m_covered]))
                m_places[*put] = m_covered;
        }
        // A list that begins with many removals may have taken the address of the one that was indexed.
        const auto place = m_places.find(key);
        const bool found = place != m_places.end() && putKeyOf(changes[place->second]) == key;
        return found ? &changes[place->second] : nullptr;
    }

private:
    static constexpr std::size_t fewChanges = 64;

    const std::vector<Change>* m_indexed = nullptr;
    std::size_t m_covered = 0;
    std::map<PutKey, std::size_t> m_places;
};

} // namespace

std::int64_t Transaction::count(std::string_view counter, std::int64_t by)
{
    const auto name = QByteArrayView(counter).toByteArray();
    if (execute("UPDATE counters SET value = value + ? WHERE city_id = :city AND name = ?", by, name) == 0) {
        execute("INSERT INTO counters (city_id, name, value) VALUES (:city, ?, ?) "
                "ON CONFLICT (city_id, name) DO UPDATE SET value = counters.value + excluded.value",
                name, by);
    }
    return *value<std::int64_t>("SELECT value FROM counters WHERE city_id = :city AND name = ?", name);
}

std::int64_t Transaction::run(std::string_view sql, Values values, const RowVisitor& visit)
{
    values.emplace_back(m_city.id.value);
    return m_connection.run(sql, values, visit);
}

bool Transaction::update(const Table& table, Values before, Values after)
{
    std::string sql = "UPDATE " + table.name + " SET ";
    std::string expected = " WHERE " + table.inCity + " AND id = ?";
    Values values;
    Values expectedValues{before.front()};
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (before[index] == after[index])
            continue;
        const auto& column = table.columns[index];
        sql.append(values.empty() ? "" : ", ").append(column).append(" = ?");
        values.push_back(std::move(after[index]));

        // JSON that an earlier release wrote may be spelled otherwise, so only plain values are compared.
        const auto* text = std::get_if<QByteArray>(&before[index]);
        if (std::holds_alternative<std::monostate>(before[index])) {
            expected.append(" AND ").append(column).append(" IS NULL");
        } else if (!text || !(text->startsWith('{') || text->startsWith('['))) {
            expected.append(" AND ").append(column).append(" = ?");
            expectedValues.push_back(std::move(before[index]));
        }
    }
    if (values.empty())
        return false;
    std::ranges::move(expectedValues, std::back_inserter(values));
    if (run(sql.append(expected), std::move(values)) != 1)
        throw StoreError(StoreError::Cause::Contention, "a row of " + table.name + " changed meanwhile");
    return true;
}

void Transaction::notePut(LiveRow row, std::int64_t id)
{
    thread_local PutFinder finder;
    if (auto* earlier = finder.find(m_changes, {row.index(), id}))
        earlier->row = std::move(row);
    else
        m_changes.push_back({std::move(row)});
}

} // namespace tiffin::store
