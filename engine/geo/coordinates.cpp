#include "geo/coordinates.h"

#include <QRegularExpression>
#include <QUrl>

namespace tiffin::geo {
namespace {

double decimalOf(QString text)
{
    return text.replace(u',', u'.').replace(u'−', u'-').toDouble();
}

std::optional<GeoPoint> pointOfLink(const QString& link)
{
    // A marker comes before the middle of the view, which may be streets away from it.
    static const QRegularExpression patterns[] = {
        QRegularExpression(R"(.*!3d(-?[\d.]+)!4d(-?[\d.]+))"),
        QRegularExpression(R"([?&]mlat=(-?[\d.]+)&mlon=(-?[\d.]+))"),
        QRegularExpression(
            R"([?&](?:q|query|destination|daddr|coordinate)=(?:loc:)?(-?\d+\.\d+),[+ ]*(-?\d+\.\d+))"),
        QRegularExpression(R"(/(?:place|search)/(-?\d+\.\d+),[+ ]*(-?\d+\.\d+))"),
        QRegularExpression(R"((?:^geo:|[?&](?:ll|cp)=|@)(-?\d+\.\d+)[,~](-?\d+\.\d+))"),
        QRegularExpression(R"(map=[\d.]+/(-?[\d.]+)/(-?[\d.]+))")};
    const auto decoded = QUrl::fromPercentEncoding(link.toUtf8());
    for (const auto& pattern : patterns) {
        if (const auto found = pattern.match(decoded); found.hasMatch())
            return GeoPoint{found.captured(1).toDouble(), found.captured(2).toDouble()};
    }
    return std::nullopt;
}

/// From degrees, minutes, seconds and a compass letter, which are four captures in a row.
double angleOf(const QRegularExpressionMatch& found, int first)
{
    const double angle = decimalOf(found.captured(first)) + decimalOf(found.captured(first + 1)) / 60 +
                         decimalOf(found.captured(first + 2)) / 3600;
    return QStringView(u"SW").contains(found.captured(first + 3)) ? -angle : angle;
}

std::optional<WrittenPoint> cutOut(QString text, const QRegularExpressionMatch& found,
                                   std::optional<GeoPoint> point)
{
    static const QRegularExpression leftovers(R"(\(\s*\)|^[\s,;]+|[\s,;]+$)");
    if (!point || !point->isValid())
        return std::nullopt;
    return WrittenPoint{
        *point, text.remove(found.capturedStart(), found.capturedLength()).remove(leftovers).simplified()};
}

} // namespace

std::optional<WrittenPoint> findCoordinates(const QString& text)
{
    static const QString angle =
        R"((\d{1,3}(?:[.,]\d+)?)\s*(?:°|(?<=\d{3}))\s*(?:([\d.,]+)['′]\s*)?(?:([\d.,]+)(?:["″]|'')\s*)?)";
    static const QRegularExpression link(R"((?:https?://|geo:)\S+)");
    static const QRegularExpression compass(angle + R"(([NS])[\s,;]*)" + angle + "([EW])");
    static const QRegularExpression decimals(
        R"((?<![\d.])([-−+]?\d{1,2}[.,]\d{3,})°?[\s,;]+([-−+]?\d{1,3}[.,]\d{3,})°?)");

    if (const auto found = link.match(text); found.hasMatch())
        return cutOut(text, found, pointOfLink(found.captured()));
    if (const auto found = compass.match(text); found.hasMatch())
        return cutOut(text, found, GeoPoint{angleOf(found, 1), angleOf(found, 5)});
    if (const auto found = decimals.match(text); found.hasMatch())
        return cutOut(text, found, GeoPoint{decimalOf(found.captured(1)), decimalOf(found.captured(2))});
    return std::nullopt;
}

QString writeCoordinates(GeoPoint location)
{
    return QString::number(location.lat, 'f', 5) + ", " + QString::number(location.lon, 'f', 5);
}

} // namespace tiffin::geo
