#pragma once

#include "protocol/events.h"
#include "store/table.h"
#include "store/values.h"

#include <map>

namespace tiffin::store {

template <class Row, class Variant = LiveRow>
inline constexpr bool isLiveRow = false;
template <class Row, class... Rows>
inline constexpr bool isLiveRow<Row, std::variant<Rows...>> = (std::is_same_v<Row, Rows> || ...);

/// One command's or query's access to one city, inside a transaction that its caller began. It notes each
/// live row that is written, and those notes become the command's event. Failures throw StoreError.
class Transaction {
public:
    Transaction(Connection& connection, const City& city, Time now = {}, Actor actor = Actor::system())
        : m_connection(connection), m_city(city), m_now(now), m_actor(std::move(actor))
    {
    }

    Connection& connection() const { return m_connection; }
    const City& city() const { return m_city; }
    const CitySettings& settings() const { return m_city.settings; }
    Time now() const { return m_now; }
    const Actor& actor() const { return m_actor; }
    /// Whether the actor has this role, but for some other restaurant, courier or customer.
    template <class Tag>
    bool actsForAnother(Role role, Id<Tag> id) const
    {
        return m_actor.role == role && m_actor.id != id.value;
    }

    /// The city's rows that meet a condition, which may go on to ORDER BY and LIMIT.
    template <class Row, class... Arguments>
    std::vector<Row> select(std::string_view condition, const Arguments&... arguments)
    {
        return rows<Row>(condition, {}, {toValue(arguments)...});
    }
    /// The same, and no other transaction can write them until this one ends.
    template <class Row, class... Arguments>
    std::vector<Row> lockAll(std::string_view condition, const Arguments&... arguments)
    {
        return rows<Row>(condition, m_connection.lockClause(), {toValue(arguments)...});
    }
    /// The same, but it passes over the rows that another transaction holds, and so never waits.
    template <class Row, class... Arguments>
    std::vector<Row> claimAll(std::string_view condition, const Arguments&... arguments)
    {
        return rows<Row>(condition, claimClause(), {toValue(arguments)...});
    }
    template <class Row>
    std::optional<Row> find(decltype(Row::id) id)
    {
        return first(select<Row>("id = ?", id));
    }
    template <class Row>
    std::optional<Row> lock(decltype(Row::id) id)
    {
        return first(lockAll<Row>("id = ?", id));
    }
    /// A row that a foreign key vouches for.
    template <class Row>
    Row get(decltype(Row::id) id)
    {
        auto row = find<Row>(id);
        if (!row)
            throwDamaged(Row::table);
        return std::move(*row);
    }

    /// Gives the row the next id of its table, and inserts it.
    template <class Row>
    Row add(Row row)
    {
        row.id.value = count(Mapping<Row>::table().name);
        stampCurrency(row, m_city.currency);
        insert(row);
        return row;
    }
    template <class Row>
    void insert(const Row& row)
    {
        send(Mapping<Row>::table().insert, Mapping<Row>::encode(row));
        note(row);
    }
    /// Locks the row that has the id of `fresh`, and first inserts that if no transaction has.
    template <class Row>
    Row lockOrInsert(const Row& fresh)
    {
        if (auto row = lock<Row>(fresh.id))
            return std::move(*row);
        send(Mapping<Row>::table().insert + " ON CONFLICT DO NOTHING", Mapping<Row>::encode(fresh));
        auto row = *lock<Row>(fresh.id);
        note(row);
        return row;
    }
    /// Edits a row that this transaction has locked or added. It is one conditional write of the columns that
    /// change, on the values that they were expected to have.
    template <class Row, class Edit>
    void change(Row& row, const Edit& edit)
    {
        auto before = Mapping<Row>::encode(row);
        edit(row);
        stampCurrency(row, m_city.currency);
        if (update(Mapping<Row>::table(), std::move(before), Mapping<Row>::encode(row)))
            note(row);
    }
    /// Tells live views to drop a row.
    template <class Row>
    void retire(decltype(Row::id) id)
    {
        Row row{};
        row.id = id;
        m_changes.push_back({std::move(row), true});
    }

    /// Returns how many rows it wrote. A live row written so needs its own `retire`.
    template <class... Arguments>
    std::int64_t execute(std::string_view sql, const Arguments&... arguments)
    {
        return run(sql, {toValue(arguments)...});
    }
    /// The same where the count does not matter, which saves a round trip to a server.
    template <class... Arguments>
    void post(std::string_view sql, const Arguments&... arguments)
    {
        send(sql, {toValue(arguments)...});
    }
    template <class... Arguments>
    void forEach(std::string_view sql, const RowVisitor& visit, const Arguments&... arguments)
    {
        run(sql, {toValue(arguments)...}, visit);
    }
    /// The first column of each row.
    template <class T, class... Arguments>
    std::vector<T> column(std::string_view sql, const Arguments&... arguments)
    {
        std::vector<T> values;
        forEach(
            sql, [&](const Cursor& row) { values.push_back(fromColumn<T>(row, 0, m_city.currency)); },
            arguments...);
        return values;
    }
    template <class T, class... Arguments>
    std::optional<T> value(std::string_view sql, const Arguments&... arguments)
    {
        return first(column<T>(sql, arguments...));
    }

    /// Raises one of the city's counters, which start at zero, and returns its new value. The counter stays
    /// locked until the commit, so its numbers have no gaps.
    std::int64_t count(std::string_view counter, std::int64_t by = 1);

    std::vector<Change> takeChanges()
    {
        m_puts.clear();
        return std::exchange(m_changes, {});
    }
    /// What the command has changed so far.
    const std::vector<Change>& changes() const { return m_changes; }

private:
    template <class T>
    static std::optional<T> first(std::vector<T> items)
    {
        return items.empty() ? std::nullopt : std::optional(std::move(items.front()));
    }

    template <class Row>
    std::vector<Row> rows(std::string_view condition, std::string_view ending, Values values)
    {
        std::vector<Row> found;
        run(std::string(Mapping<Row>::table().select).append(condition).append(ending), std::move(values),
            [&](const Cursor& row) { found.push_back(Mapping<Row>::decode(row, m_city.currency)); });
        return found;
    }

    template <class Row>
    void note(const Row& row)
    {
        if constexpr (isLiveRow<Row>) {
            notePut(row, row.id.value);
            if constexpr (requires { row.isLive(); }) {
                if (!row.isLive())
                    retire<Row>(row.id);
            }
        }
    }

    std::int64_t run(std::string_view sql, Values values, const RowVisitor& visit = {});
    void send(std::string_view sql, Values values, bool writesOneRow = false);
    std::string claimClause() const;
    bool update(const Table& table, Values before, Values after);
    void notePut(LiveRow row, std::int64_t id);

    Connection& m_connection;
    const City& m_city;
    Time m_now;
    Actor m_actor;
    std::vector<Change> m_changes;
    /// Where each row's new value is among the changes, by its table and id.
    std::map<std::pair<std::size_t, std::int64_t>, std::size_t> m_puts;
};

} // namespace tiffin::store
