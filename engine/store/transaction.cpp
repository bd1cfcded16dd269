#include "store/transaction.h"

namespace tiffin::store {

std::int64_t Transaction::count(std::string_view counter, std::int64_t by)
{
    const auto name = QByteArrayView(counter).toByteArray();
    if (m_connection.dialect() == Dialect::Postgres) {
        return *value<std::int64_t>("INSERT INTO counters (city_id, name, value) VALUES (:city, ?, ?) "
                                    "ON CONFLICT (city_id, name) DO UPDATE SET value = counters.value + "
                                    "excluded.value RETURNING value",
                                    name, by);
    }
    // SQLite builds a table for each RETURNING, which takes longer than a second statement.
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

void Transaction::send(std::string_view sql, Values values, bool writesOneRow)
{
    values.emplace_back(m_city.id.value);
    m_connection.post(sql, values, writesOneRow);
}

std::string Transaction::claimClause() const
{
    const auto lock = m_connection.lockClause();
    return lock.empty() ? std::string() : std::string(lock) + " SKIP LOCKED";
}

bool Transaction::update(const Table& table, Values before, Values after)
{
    std::string sql = "UPDATE " + table.name + " SET ";
    // Out in the open, an expected value could draw the search away from the key to some partial index.
    std::string expected = " WHERE " + table.inCity + " AND id = ? AND CASE WHEN TRUE";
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
    send(sql.append(expected).append(" THEN 1 END = 1"), std::move(values), true);
    return true;
}

void Transaction::notePut(LiveRow row, std::int64_t id)
{
    const auto [place, fresh] = m_puts.try_emplace({row.index(), id}, m_changes.size());
    if (fresh)
        m_changes.push_back({std::move(row)});
    else
        m_changes[place->second].row = std::move(row);
}

} // namespace tiffin::store
