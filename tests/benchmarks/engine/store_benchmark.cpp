// The store's own SQLite driver beside Qt SQL, each with kept statements: a row is read whole and then
// changed.
#include "store/connection.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace tiffin::test {
namespace {

constexpr int storedRows = 10'000;
constexpr int columnPairs = 15;
constexpr const char* readRow = "SELECT * FROM wide WHERE id = ?";
constexpr const char* changeRow = "UPDATE wide SET n0 = n0 + 1, t0 = ? WHERE id = ?";

/// A table as wide as the orders'.
std::unique_ptr<store::Connection> filledDatabase(const QString& path)
{
    auto connection = std::move(store::connect(path, store::IfMissing::Create).value());
    QByteArray columns;
    for (int pair = 0; pair < columnPairs; ++pair)
        columns += QByteArray(", n# BIGINT DEFAULT 1800000000000, t# TEXT DEFAULT 'preparing'")
                       .replace('#', QByteArray::number(pair));
    connection->script("CREATE TABLE wide (id BIGINT PRIMARY KEY" + columns + "); BEGIN");
    for (std::int64_t id = 0; id < storedRows; ++id)
        connection->run("INSERT INTO wide (id) VALUES (?)", store::Values{id});
    connection->commit();
    return connection;
}

void ownDriver(benchmark::State& state)
{
    const QTemporaryDir folder;
    const auto connection = filledDatabase(folder.filePath("own.db"));
    connection->begin(store::Access::Write);
    std::int64_t id = 0;
    for ([[maybe_unused]] const auto step : state) {
        id = (id + 7) % storedRows;
        connection->run(readRow, store::Values{id}, [](const store::Cursor& row) {
            for (int pair = 0; pair < columnPairs; ++pair) {
                benchmark::DoNotOptimize(row.integer(2 * pair + 1));
                benchmark::DoNotOptimize(row.text(2 * pair + 2));
            }
        });
        connection->run(changeRow, store::Values{QByteArray("ready"), id});
    }
}

void qtSql(benchmark::State& state)
{
    const QTemporaryDir folder;
    filledDatabase(folder.filePath("qt.db"));
    auto database = QSqlDatabase::addDatabase("QSQLITE", folder.path());
    database.setDatabaseName(folder.filePath("qt.db"));
    if (!database.open() || !database.transaction())
        return state.SkipWithError("Qt's SQLite driver is not installed");
    QSqlQuery read(database);
    QSqlQuery change(database);
    change.exec("PRAGMA cache_size = -32768");
    read.setForwardOnly(true);
    read.prepare(readRow);
    change.prepare(changeRow);
    int id = 0;
    for ([[maybe_unused]] const auto step : state) {
        id = (id + 7) % storedRows;
        read.bindValue(0, id);
        read.exec();
        read.next();
        for (int pair = 0; pair < columnPairs; ++pair) {
            benchmark::DoNotOptimize(read.value(2 * pair + 1).toLongLong());
            benchmark::DoNotOptimize(read.value(2 * pair + 2).toString());
        }
        read.finish();
        change.bindValue(0, "ready");
        change.bindValue(1, id);
        change.exec();
    }
    database.rollback();
}

BENCHMARK(ownDriver)->Unit(benchmark::kMicrosecond);
BENCHMARK(qtSql)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
