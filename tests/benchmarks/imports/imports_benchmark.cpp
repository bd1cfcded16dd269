// imports_benchmarks [ROWS]: each import at a usual size and at ten times it, then files past the limits.

#include "core/random.h"
#include "formats/geojson.h"
#include "formats/osm.h"
#include "tests/imports/clerk.h"
#include "tests/imports/oversized.h"

#include <cstdio>
#include <ctime>

namespace tiffin::test {
namespace {

/// In processor time, which other programs disturb less than the clock's.
double millisOf(const std::function<void()>& work)
{
    const auto start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void printPair(const QString& name, int size, double usual, double tenfold)
{
    std::printf("%-44s %6d %9.0f %9.0f %6.1f\n", qPrintable(name), size, usual, tenfold, tenfold / usual);
    std::fflush(stdout);
}

struct MadeTable {
    const char* name;
    TableKind kind;
    const char* header;
    /// With {n} for the row's number, {phone} for a phone and {place} for a place of its own.
    const char* row;

    QList<QStringList> rows(int count) const
    {
        QList<QStringList> made;
        for (int index = 0; index < count; ++index) {
            const auto degrees = [](double town, int step) {
                return QString::number(town + step * 0.0004, 'f', 4);
            };
            made += QString(row)
                        .replace("{n}", QString::number(index))
                        .replace("{phone}", QString::number(9'876'500'000 + index))
                        .replace("{place}", degrees(18.5, index % 150) + u',' + degrees(73.85, index / 150))
                        .split(u',');
        }
        return made;
    }

    QByteArray file(const QList<QStringList>& rows, bool workbook) const
    {
        QString text;
        for (const auto& cells : QList<QStringList>{QString(header).split(u',')} + rows)
            text += workbook ? MadeWorkbook::row(cells) : QString(cells.join(u',') + u'\n');
        return workbook ? MadeWorkbook{{{"Sheet", text}}}.bytes() : text.toUtf8();
    }
};

constexpr MadeTable madeTables[]{
    {"restaurants", TableKind::Restaurants, "name,lat,lon,phone,hours",
     "Cafe {n},{place},{phone},Mo-Su 10:00-22:00"},
    {"branches of one chain", TableKind::Restaurants, "name,lat,lon,address", "Chain,{place},{n} Mill Road"},
    {"menu", TableKind::Menu, "name,price,category,station", "Dish {n},12.50,Mains,Grill"},
    {"couriers", TableKind::Couriers, "name,phone,vehicle,device id", "Rider {n},{phone},car,device-{n}"},
    {"orders", TableKind::Orders, "customer,phone,lat,lon,items,reference",
     "Guest {n},{phone},{place},Mango lassi,W{n}"},
    {"orders of one customer", TableKind::Orders, "customer,phone,lat,lon,notes",
     "Office,9876543210,{place},Desk {n}"}};

/// The first import, and the same rows again in another order.
std::pair<double, double> importTwice(const MadeTable& table, int count, bool workbook)
{
    Town town;
    Clerk clerk(town);
    clerk.restaurant = "Spice Route";
    auto rows = table.rows(count);
    const auto timed = [&](const ImportCounts& expected) {
        const auto file = table.file(rows, workbook);
        return millisOf([&] {
            if (const auto said = clerk.import(table.kind, file); said != describe(expected))
                qFatal("%s: %s", table.name, qPrintable(said));
        });
    };
    const double first = timed({.added = count});
    Random(1).shuffle(rows);
    return {first, timed({.unchanged = count})};
}

void timeTables(int usual)
{
    importTwice(madeTables[0], 10, true);
    for (const auto& table : madeTables) {
        const int count = usual * mostRowsOf(table.kind) / mostRowsOf(TableKind::Menu);
        for (const bool workbook : {false, true}) {
            const auto small = importTwice(table, count, workbook);
            const auto large = importTwice(table, 10 * count, workbook);
            const QString name = table.name + QString(workbook ? ", XLSX" : ", CSV");
            printPair(name, count, small.first, large.first);
            printPair(name + ", again", count, small.second, large.second);
        }
    }
}

/// A grid of streets with a door at each crossing.
QByteArray extractOf(int nodes)
{
    const int side = qRound(std::sqrt(nodes));
    QString xml = "<osm version='0.6'>";
    for (int node = 0; node < side * side; ++node) {
        const int row = node / side;
        xml += QString("<node id='%1' lat='%2' lon='%3'><tag k='addr:street' v='Street %4'/>"
                       "<tag k='addr:housenumber' v='%1'/></node>")
                   .arg(node + 1)
                   .arg(1 + row * 0.0003)
                   .arg(1 + node % side * 0.0003)
                   .arg(row);
    }
    for (int way = 0; way < 2 * side; ++way) {
        xml += QString("<way id='%1'>").arg(way + 1);
        for (int step = 0; step < side; ++step)
            xml += QString("<nd ref='%1'/>")
                       .arg(1 + (way < side ? way * side + step : step * side + way - side));
        xml += QString("<tag k='highway' v='residential'/><tag k='name' v='Street %1'/></way>").arg(way);
    }
    return (xml + "</osm>").toUtf8();
}

/// Round zones of a hundred corners.
QByteArray zonesOf(int count)
{
    std::vector<ZoneDraft> zones;
    for (int zone = 0; zone < count; ++zone) {
        auto& ring = zones.emplace_back(ZoneDraft{"Zone " + QString::number(zone)}).rings.emplace_back();
        for (int corner = 0; corner < 100; ++corner) {
            const double angle = corner * std::numbers::pi / 50;
            ring.push_back({1 + zone * 0.001 + 0.01 * std::sin(angle), 1 + 0.01 * std::cos(angle)});
        }
    }
    return formats::writeGeoJson(zones, {});
}

void timeMaps(const Clerk& clerk, int usual)
{
    const auto timed = [&](const QByteArray& bytes, const auto& read) {
        const auto path = clerk.save(bytes);
        return millisOf([&] {
            if (const auto result = read(path); !result)
                qFatal("%s", qPrintable(result.error().message));
        });
    };
    const auto osm = [](const QString& path) { return formats::readOsm(path); };
    printPair("OpenStreetMap XML, by nodes", 10 * usual, timed(extractOf(10 * usual), osm),
              timed(extractOf(100 * usual), osm));
    const auto zones = [](const QString& path) { return formats::readGeoJsonFile(path, {}); };
    printPair("GeoJSON, by zones", 20, timed(zonesOf(20), zones), timed(zonesOf(200), zones));
}

void timeRefusals(Clerk& clerk)
{
    std::printf("\n%-44s %6s  refusal\n", "past a limit", "ms");
    for (const auto& file : oversizedFiles()) {
        const auto bytes = file.make();
        QString said;
        const double millis =
            millisOf([&] { said = rowsOf(clerk.preview(TableKind::Menu, bytes)).value(0); });
        std::printf("%-44s %6.0f  %s\n", file.name, millis, qPrintable(said.left(90)));
    }
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    using namespace tiffin::test;
    const QCoreApplication application(argc, argv);
    const int usual = QCoreApplication::arguments().value(1, "2000").toInt();
    std::printf("%-44s %6s %9s %9s %6s\n", "import", "size", "ms", "x10, ms", "ratio");
    timeTables(usual);
    Town town;
    Clerk clerk(town);
    clerk.restaurant = "Spice Route";
    timeMaps(clerk, usual);
    timeRefusals(clerk);
}
