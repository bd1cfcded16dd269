#include "store/city_tables.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <set>

namespace tiffin::store {
namespace {

constexpr std::string_view sqliteColumns =
    "SELECT t.name, c.name, lower(c.type) FROM sqlite_master t, pragma_table_info(t.name) c "
    "WHERE t.type = 'table'";
constexpr std::string_view sqliteKeys =
    R"(SELECT t.name, k."table", k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k )"
    "WHERE t.type = 'table'";
constexpr std::string_view postgresColumns =
    "SELECT t.relname, c.attname, format_type(c.atttypid, NULL) FROM pg_class t "
    "JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum > 0 AND NOT c.attisdropped "
    "WHERE t.relkind = 'r' AND c.attgenerated = '' "
    "AND t.relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'cities'::regclass)";
constexpr std::string_view postgresKeys =
    "SELECT t.relname, parent.relname, c.attname FROM pg_constraint k "
    "JOIN pg_class t ON t.oid = k.conrelid JOIN pg_class parent ON parent.oid = k.confrelid "
    "JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum = ANY (k.conkey) WHERE k.contype = 'f' "
    "AND t.relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'cities'::regclass)";

constexpr auto ofItsServers = std::to_array<std::string_view>({"city_engines", "city_leases", "city_plans"});

CityColumn::Kind kindOfColumn(std::string_view type)
{
    if (type == "integer" || type == "bigint" || type == "smallint")
        return CityColumn::Kind::Integer;
    return type == "real" || type == "double precision" ? CityColumn::Kind::Real : CityColumn::Kind::Text;
}

bool isOfTheHome(const std::string& table)
{
    return table.starts_with("home_") || table == "city_halts";
}

std::map<std::string, CityTable> readTables(Connection& connection, bool ofTheHome)
{
    std::map<std::string, CityTable> tables;
    const bool postgres = connection.dialect() == Dialect::Postgres;
    connection.run(postgres ? postgresColumns : sqliteColumns, {}, [&](const Cursor& row) {
        auto& table = tables[std::string(row.text(0))];
        table.name = row.text(0);
        table.travels = std::ranges::count(ofItsServers, table.name) == 0;
        if (!ofTheHome && row.text(1) == (table.name == "cities" ? "id" : "city_id"))
            table.cityColumn = row.text(1);
        else
            table.columns.push_back({std::string(row.text(1)), kindOfColumn(row.text(2))});
    });
    std::erase_if(tables, [&](const auto& entry) {
        const auto& [name, table] = entry;
        return isOfTheHome(name) != ofTheHome || (!ofTheHome && table.cityColumn.empty());
    });
    for (auto& [name, table] : tables)
        std::ranges::sort(table.columns, {}, &CityColumn::name);
    return tables;
}

Values valuesIn(const Cursor& row, const CityTable& table)
{
    Values values(table.columns.size());
    for (int at = 0; at < std::ssize(values); ++at) {
        if (row.isNull(at))
            continue;
        if (table.columns[at].kind == CityColumn::Kind::Integer)
            values[at] = row.integer(at);
        else if (table.columns[at].kind == CityColumn::Kind::Real)
            values[at] = row.real(at);
        else
            values[at] = QByteArray("").append(QByteArrayView(row.text(at)));
    }
    return values;
}

} // namespace

std::vector<CityTable> cityTables(Connection& connection)
{
    auto waiting = readTables(connection, false);
    std::map<std::string, std::set<std::string>> parents;
    const bool postgres = connection.dialect() == Dialect::Postgres;
    connection.run(postgres ? postgresKeys : sqliteKeys, {}, [&](const Cursor& row) {
        const auto table = waiting.find(std::string(row.text(0)));
        if (table == waiting.end())
            return;
        if (row.text(0) != row.text(1))
            parents[table->first].emplace(row.text(1));
        for (auto& column : table->second.columns)
            column.refersToSibling |= row.text(0) == row.text(1) && column.name == row.text(2);
    });

    std::vector<CityTable> ordered;
    while (!waiting.empty()) {
        const auto next = std::ranges::find_if(waiting, [&](const auto& entry) {
            return std::ranges::none_of(parents[entry.first],
                                        [&](const std::string& parent) { return waiting.contains(parent); });
        });
        if (next == waiting.end())
            throw StoreError(StoreError::Cause::Other, "its foreign keys form a ring");
        ordered.push_back(std::move(waiting.extract(next).mapped()));
    }
    return ordered;
}

std::vector<CityTable> homeTables(Connection& connection)
{
    std::vector<CityTable> tables;
    for (auto& [name, table] : readTables(connection, true))
        tables.push_back(std::move(table));
    return tables;
}

void forEachRow(Connection& connection, const CityTable& table, CityId city,
                const std::function<void(Values)>& visit)
{
    std::string select = "SELECT ";
    for (const auto& column : table.columns)
        select += '"' + column.name + "\", ";
    select += "1 FROM \"" + table.name + '"';
    if (!table.cityColumn.empty())
        select += " WHERE " + table.cityColumn + " = " + std::to_string(city.value);
    bool more = true;
    const auto take = [&](const Cursor& row) {
        more = true;
        visit(valuesIn(row, table));
    };
    if (connection.dialect() == Dialect::Sqlite) {
        connection.run(select, {}, take);
        return;
    }
    // A prepared FETCH keeps the columns of its first cursor, so each table has its own.
    const auto cursor = "\"rows_of_" + table.name + '"';
    connection.script(QByteArray::fromStdString("DECLARE " + cursor + " NO SCROLL CURSOR FOR " + select));
    while (std::exchange(more, false))
        connection.run("FETCH 200 FROM " + cursor, {}, take);
    connection.script(QByteArray::fromStdString("CLOSE " + cursor));
}

void TableDigest::add(const Values& row)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& value : row) {
        const auto* text = std::get_if<QByteArray>(&value);
        std::array<std::int64_t, 2> head{static_cast<std::int64_t>(value.index()), text ? text->size() : 0};
        if (const auto* integer = std::get_if<std::int64_t>(&value))
            head[1] = *integer;
        // SQLite does not keep the sign of a zero.
        if (const auto* real = std::get_if<double>(&value))
            head[1] = std::bit_cast<std::int64_t>(*real + 0.0);
        hash.addData(QByteArrayView(std::bit_cast<std::array<char, sizeof head>>(head).data(), sizeof head));
        if (text)
            hash.addData(*text);
    }
    for (std::size_t word = 0; word < sum.size(); ++word)
        sum.at(word) += qFromLittleEndian<quint64>(hash.resultView().data() + word * sizeof(quint64));
    ++rows;
}

CityDigest digestOf(Connection& connection, CityId city)
{
    CityDigest digest;
    for (const auto& table : cityTables(connection)) {
        if (table.travels)
            forEachRow(connection, table, city, [&](const Values& row) { digest[table.name].add(row); });
    }
    return digest;
}

void allowLongWork(Connection& connection)
{
    if (connection.dialect() == Dialect::Postgres)
        connection.script(
            "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0");
}

} // namespace tiffin::store
