#include "formats/zone_table.h"

#include <QFile>
#include <QRegularExpression>

namespace tiffin::formats {
namespace {

std::vector<ZoneEntry> readZoneTable()
{
    QFile file(qEnvironmentVariable("TZDIR", "/usr/share/zoneinfo") + "/zone.tab");
    if (!file.open(QFile::ReadOnly))
        return {};
    // As in "FI +6010+02458 Europe/Helsinki". Some places go on to seconds.
    const QRegularExpression line(
        "^([A-Z]{2})\\t([+-])(\\d\\d)(\\d\\d)\\d*([+-])(\\d{3})(\\d\\d)\\d*\\t(\\S+)",
        QRegularExpression::MultilineOption);
    std::vector<ZoneEntry> entries;
    for (const auto& match : line.globalMatch(QString::fromUtf8(file.readAll()))) {
        const auto angleAt = [&](int sign) {
            const double degrees = match.captured(sign + 1).toInt() + match.captured(sign + 2).toInt() / 60.0;
            return match.captured(sign) == u"-" ? -degrees : degrees;
        };
        entries.push_back({match.captured(8), match.captured(1), {angleAt(2), angleAt(5)}});
    }
    return entries;
}

} // namespace

const std::vector<ZoneEntry>& zoneTable()
{
    static const auto table = readZoneTable();
    return table;
}

std::optional<GeoPoint> seatOfZone(const QString& zone)
{
    const auto found = std::ranges::find(zoneTable(), zone, &ZoneEntry::zone);
    return found == zoneTable().end() ? std::nullopt : std::optional(found->seat);
}

} // namespace tiffin::formats
