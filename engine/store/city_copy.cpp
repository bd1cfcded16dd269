#include "store/city_tables.h"

#include <ranges>

namespace tiffin::store {
namespace {

/// Does `work` with no trigger in its way. No other transaction ever sees the database without them.
void withoutTriggers(Connection& connection, const std::function<void()>& work)
{
    allowLongWork(connection);
    if (connection.dialect() == Dialect::Postgres) {
        // Disabling them would lock the tables against the database's other cities.
        connection.script("SET LOCAL tiffin.copying = 'on'");
        work();
        connection.script("SET LOCAL tiffin.copying = 'off'");
        return;
    }
    QByteArray drops;
    QByteArray creations;
    connection.run("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'", {}, [&](const Cursor& row) {
        drops.append("DROP TRIGGER \"").append(QByteArrayView(row.text(0))).append("\";");
        creations.append(QByteArrayView(row.text(1))).append(';');
    });
    connection.script(drops);
    work();
    connection.script(creations);
}

std::string insertInto(const CityTable& table)
{
    std::string names;
    std::string marks;
    for (const auto& column : table.columns) {
        names += '"' + column.name + "\", ";
        marks += "?, ";
    }
    if (table.cityColumn.empty()) {
        names.resize(names.size() - 2);
        marks.resize(marks.size() - 2);
    } else {
        names += table.cityColumn;
        marks += '?';
    }
    return "INSERT INTO \"" + table.name + "\" (" + names + ") VALUES (" + marks + ')';
}

bool namesASibling(const CityTable& table, const Values& row)
{
    for (std::size_t at = 0; at < table.columns.size(); ++at) {
        if (table.columns[at].refersToSibling && !std::holds_alternative<std::monostate>(row[at]))
            return true;
    }
    return false;
}

/// Inserts rows that may name each other, each once the row that it names is there.
void insertInTurn(Connection& to, const std::string& insert, std::vector<Values> rows)
{
    const auto goesIn = [&](const Values& row) {
        to.script("SAVEPOINT sibling");
        try {
            to.run(insert, row);
            to.script("RELEASE sibling");
            return true;
        } catch (const StoreError& error) {
            if (error.cause() != StoreError::Cause::Constraint)
                throw;
            to.script("ROLLBACK TO sibling; RELEASE sibling");
            return false;
        }
    };
    while (std::erase_if(rows, goesIn) > 0) {
    }
    // Only so that the database says what is wrong with them.
    for (const auto& row : rows)
        to.run(insert, row);
}

TableDigest copyTable(Connection& from, CityId city, Connection& to, CityId as, const CityTable& table)
{
    constexpr std::int64_t rowsInFlight = 200;
    const auto insert = insertInto(table);
    TableDigest digest;
    std::vector<Values> later;
    forEachRow(from, table, city, [&](Values row) {
        digest.add(row);
        if (!table.cityColumn.empty())
            row.emplace_back(as.value);
        if (namesASibling(table, row))
            later.push_back(std::move(row));
        else
            to.post(insert, row);
        if (digest.rows % rowsInFlight == 0)
            to.settle();
    });
    to.settle();
    insertInTurn(to, insert, std::move(later));
    // The foreign keys of the tables to come are checked by plans that would take this one for empty.
    if (digest.rows > rowsInFlight && to.dialect() == Dialect::Postgres)
        to.script(QByteArray::fromStdString("ANALYZE \"" + table.name + '"'));
    return digest;
}

} // namespace

CityDigest copyCity(Connection& from, CityId city, Connection& to, CityId as, const TableWatcher& watch)
{
    allowLongWork(from);
    auto tables = cityTables(from);
    std::erase_if(tables, [](const CityTable& table) { return !table.travels; });
    CityDigest digest;
    withoutTriggers(to, [&] {
        for (double done = 0; const auto& table : tables) {
            if (watch)
                watch(table.name, done++ / static_cast<double>(tables.size()));
            if (const auto copied = copyTable(from, city, to, as, table); copied.rows > 0)
                digest[table.name] = copied;
        }
    });
    return digest;
}

void copyHomeTables(Connection& from, Connection& to)
{
    for (const auto& table : homeTables(from)) {
        to.run("DELETE FROM \"" + table.name + '"');
        copyTable(from, {}, to, {}, table);
    }
}

void removeCity(Connection& connection, CityId city)
{
    const auto tables = cityTables(connection);
    withoutTriggers(connection, [&] {
        for (const auto& table : tables | std::views::reverse) {
            connection.run("DELETE FROM \"" + table.name + "\" WHERE " + table.cityColumn + " = ?",
                           Values{city.value});
        }
    });
}

} // namespace tiffin::store
