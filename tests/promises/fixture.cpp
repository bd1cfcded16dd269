#include "tests/promises/fixture.h"

#include "core/user_folders.h"
#include "store/city_tables.h"
#include "store/migrations.h"
#include "tests/promises/full_workspace.h"
#include "tests/promises/reading.h"
#include "tests/promises/records.h"
#include "ui/connect/saved_pairings.h"
#include "ui/kitchen/screen_memory.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/console_settings.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace tiffin::test {
namespace {

constexpr std::array databaseFiles{"home.db", "shard.db"};
constexpr auto pairedAddress = "https://tiffin.invalid:8470";

/// home.db holds the first city, and shard.db the second.
CityId cityIn(const QString& file)
{
    return {file == databaseFiles[0] ? 1 : 2};
}

City rememberedCity()
{
    return {.id = {1}, .name = "Pune"};
}

std::vector<store::CityTable> lastingTables(store::Connection& connection)
{
    auto tables = store::cityTables(connection);
    std::erase_if(tables, [](const store::CityTable& table) { return !table.travels; });
    std::ranges::move(store::homeTables(connection), std::back_inserter(tables));
    return tables;
}

/// Its number of rows and its digest.
QStringList summaryOf(store::Connection& connection, const store::CityTable& table, CityId city)
{
    store::TableDigest digest;
    store::forEachRow(connection, table, city, [&](const store::Values& row) { digest.add(row); });
    return {QString::number(digest.rows), QString::number(digest.sum[0], 16)};
}

QByteArray describeTables(const QString& folder)
{
    QStringList lines;
    for (const QString file : databaseFiles) {
        const auto connection = kept(store::connect(folder + u'/' + file, store::IfMissing::Refuse));
        for (const auto& table : lastingTables(*connection)) {
            QStringList columns;
            for (const auto& column : table.columns)
                columns << QString::fromStdString(column.name);
            lines << (QStringList{file, QString::fromStdString(table.name)} +
                      summaryOf(*connection, table, cityIn(file)) + QStringList(columns.join(u' ')))
                         .join(u'\t');
        }
    }
    lines.sort();
    return lines.join(u'\n').toUtf8() + '\n';
}

QStringList describeMigrations(const std::vector<store::MigrationFile>& files, int format)
{
    QStringList lines;
    for (const auto& file : files) {
        if (file.number() <= format)
            lines << file.name + u'\t' +
                         QCryptographicHash::hash(file.sql, QCryptographicHash::Sha256).toHex();
    }
    return lines;
}

void recordSettings(const QDir& folder)
{
    ui::consoleSettings().clear();
    ui::rememberWorkspace({"/srv/tiffin/pune.db", {1}, "Pune"});
    ui::rememberWorkspace({"postgresql://tiffin@db.invalid/tiffin", {2}, "Goa"});
    ui::rememberPost(rememberedCity(), {{7}, {StationId{3}, false}});
    ui::consoleSettings().setValue("theme", "light");
    kept(ui::savePairings({{pairedAddress, QString(64, u'a'), "an-old-key", "SPENT"}}));
    saveBytes(folder.filePath("console.conf"), bytesIn(ui::consoleSettings().fileName()));
    saveBytes(folder.filePath("pairings.json"), bytesIn(settingsFolder() + "/pairings.json"));
    saveBytes(folder.filePath("settings.txt"), settingsAsRead().toUtf8());
}

} // namespace

QString settingsAsRead()
{
    QString read;
    for (const auto& recent : ui::recentWorkspaces())
        read += QString("recent: %1, city %2, %3\n")
                    .arg(recent.database, QString::number(recent.city.value), recent.cityName);
    const auto post = ui::rememberedPost(rememberedCity());
    const auto pairing = ui::savedPairing(pairedAddress);
    ui::setUpLook();
    return read + QString("kitchen: restaurant %1, station %2\npairing: %3 %4 %5\ntheme: %6\n")
                      .arg(QString::number(post.restaurant.value),
                           QString::number(post.post.station.value_or(StationId()).value),
                           pairing.fingerprint, pairing.key, pairing.spentCode,
                           QString::fromStdString(nameOf(ui::theme().kind)));
}

std::vector<Fixture> Fixture::all()
{
    std::vector<Fixture> fixtures;
    for (const auto& folder : promisesFolder().entryInfoList({"format-*"}, QDir::Dirs))
        fixtures.emplace_back(folder.filePath());
    std::ranges::sort(fixtures, {}, &Fixture::format);
    return fixtures;
}

Fixture Fixture::record(const QString& folder)
{
    const QDir made(folder + "/format-" + QString::number(store::currentFormat()));
    const QTemporaryDir work(QDir::tempPath() + "/tiffin");
    const auto written = writeFullWorkspace(work.path());
    for (const QString file : databaseFiles)
        saveBytes(made.filePath(file + ".z"), qCompress(bytesIn(work.filePath(file)), 9));
    saveBytes(made.filePath("tables.txt"), describeTables(work.path()));
    saveBytes(made.filePath("migrations.txt"),
              describeMigrations(store::builtInMigrations(), store::currentFormat()).join(u'\n').toUtf8() +
                  '\n');
    saveBytes(made.filePath("clock.txt"),
              QByteArray::number(qint64(written.now.time_since_epoch().count())) + '\n');

    Reading reading(work.filePath("home.db"), written.now);
    QByteArray answers;
    for (const auto& question : written.questions) {
        answers += question.toUtf8() + '\t' +
                   QJsonDocument(QJsonArray{reading.ask(question)}).toJson(QJsonDocument::Compact) + '\n';
    }
    saveBytes(made.filePath("answers.txt"), answers);
    recordSettings(made);
    return Fixture(made.path());
}

bool Fixture::keepIn(const QDir& promises, bool forced) const
{
    if (promises.exists(name()) && !forced)
        return false;
    for (const auto& file : m_folder.entryList(QDir::Files))
        saveBytes(promises.filePath(name() + u'/' + file), bytesIn(m_folder.filePath(file)));
    return true;
}

int Fixture::format() const
{
    return name().section(u'-', 1).toInt();
}

void Fixture::unpack(const QString& folder) const
{
    for (const QString file : databaseFiles)
        saveBytes(folder + u'/' + file, qUncompress(bytesIn(m_folder.filePath(file + ".z"))));
}

QString Fixture::unpackSettings() const
{
    saveBytes(ui::consoleSettings().fileName(), bytesIn(m_folder.filePath("console.conf")));
    saveBytes(settingsFolder() + "/pairings.json", bytesIn(m_folder.filePath("pairings.json")));
    ui::consoleSettings().sync();
    return bytesIn(m_folder.filePath("settings.txt"));
}

std::vector<QStringList> Fixture::linesOf(const QString& name) const
{
    std::vector<QStringList> lines;
    for (const auto& line : QString(bytesIn(m_folder.filePath(name))).split(u'\n', Qt::SkipEmptyParts))
        lines.push_back(line.split(u'\t'));
    return lines;
}

Time Fixture::now() const
{
    return Time(Millis(linesOf("clock.txt").at(0).at(0).toLongLong()));
}

std::vector<Fixture::Answer> Fixture::answers() const
{
    std::vector<Answer> answers;
    for (const auto& line : linesOf("answers.txt"))
        answers.push_back({line[0], QJsonDocument::fromJson(line[1].toUtf8()).array().at(0)});
    return answers;
}

QStringList Fixture::emptyTables() const
{
    const auto present = kept(store::open({}, store::IfMissing::Create));
    QStringList empty;
    // The migrations fill a few themselves.
    for (const auto& name : present->tableNames()) {
        present->run("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM " + name.toStdString() + ')', {},
                     [&](const store::Cursor&) { empty << name; });
    }
    // These say only which servers are running, and stay empty on SQLite.
    for (const auto& table : store::cityTables(*present)) {
        if (!table.travels)
            empty.removeOne(QString::fromStdString(table.name));
    }
    for (const auto& line : linesOf("tables.txt")) {
        if (line[2] != "0")
            empty.removeOne(line[1]);
    }
    return empty;
}

QStringList Fixture::changedTables(const QString& file, const QString& database, bool gathered) const
{
    const auto connection = kept(store::open(database, store::IfMissing::Refuse));
    connection->begin(store::Access::Read);
    const auto tables = lastingTables(*connection);
    QStringList changed;
    for (const auto& line : linesOf("tables.txt")) {
        const auto found = std::ranges::find(tables, line[1].toStdString(), &store::CityTable::name);
        if (line[0] != file || (gathered && found != tables.end() && found->cityColumn.empty()))
            continue;
        auto table = found == tables.end() ? store::CityTable() : *found;
        const auto columns = line[4].split(u' ', Qt::SkipEmptyParts);
        std::erase_if(table.columns, [&](const store::CityColumn& column) {
            return !columns.contains(QString::fromStdString(column.name));
        });
        if (found == tables.end() || std::ssize(table.columns) != columns.size() ||
            summaryOf(*connection, table, cityIn(file)) != line.mid(2, 2))
            changed << line[1];
    }
    return changed;
}

QStringList Fixture::changedMigrations(const std::vector<store::MigrationFile>& files) const
{
    auto changed = describeMigrations(files, format());
    for (const auto& line : linesOf("migrations.txt")) {
        if (!changed.removeOne(line.join(u'\t')))
            changed << line[0];
    }
    for (auto& line : changed)
        line = line.section(u'\t', 0, 0);
    changed.removeDuplicates();
    return changed;
}

} // namespace tiffin::test
