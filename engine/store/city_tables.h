#pragma once

#include "core/ids.h"
#include "store/connection.h"

#include <map>

/// A city's rows, table by table. The tables are read from the database's own catalogue, so that no list is
/// kept by hand. Everything here runs in a transaction that the caller began, and throws StoreError.
namespace tiffin::store {

struct CityColumn {
    enum class Kind : std::uint8_t { Integer, Real, Text };

    std::string name;
    Kind kind = Kind::Text;
    /// It is part of a foreign key to its own table.
    bool refersToSibling = false;
};

struct CityTable {
    std::string name;
    /// The column that holds the city's id. Empty for one of `homeTables`.
    std::string cityColumn;
    /// The others, in the order of their names.
    std::vector<CityColumn> columns;
    /// False for what is true only of this database, such as which servers run the city.
    bool travels = true;
};

/// Each comes after those that its foreign keys name.
std::vector<CityTable> cityTables(Connection& connection);
/// The rest, which belong to the database as a whole. They have no foreign keys, and `city` means nothing to
/// them.
std::vector<CityTable> homeTables(Connection& connection);

/// Visits the values of `columns`, in no order and without holding the whole table in memory.
void forEachRow(Connection& connection, const CityTable& table, CityId city,
                const std::function<void(Values)>& visit);

/// The same for equal rows, whatever their order, their database and their city's id.
struct TableDigest {
    std::int64_t rows = 0;
    std::array<std::uint64_t, 4> sum{};

    void add(const Values& row);
    bool operator==(const TableDigest&) const = default;
};

/// By name, of the tables that travel and hold any row of the city.
using CityDigest = std::map<std::string, TableDigest>;
CityDigest digestOf(Connection& connection, CityId city);

/// Told each table's name, and the share of the tables that came before it.
using TableWatcher = std::function<void(const std::string& table, double done)>;

/// Writes all that travels of a city into a database that has nothing under the id `as`. Triggers are set
/// aside for this transaction alone, and foreign keys are not. Returns the digest of what it read.
CityDigest copyCity(Connection& from, CityId city, Connection& to, CityId as, const TableWatcher& watch = {});

/// Replaces what the home's tables hold with what they hold in another database.
void copyHomeTables(Connection& from, Connection& to);

/// Deletes all of a city's rows, the frozen ones too.
void removeCity(Connection& connection, CityId city);

/// Lets the open transaction wait for another database, or work, for as long as that takes.
void allowLongWork(Connection& connection);

} // namespace tiffin::store
