#include "ui/map/online/online_search.h"

#include <QCoreApplication>
#include <QGeoAddress>
#include <QGeoCodingManager>
#include <QGeoLocation>
#include <QGeoRectangle>
#include <QGeoServiceProvider>
#include <QTimer>

namespace tiffin::ui::map {
namespace {

constexpr auto patience = 10s;
constexpr int mostAnswers = 6;
/// Some 65 km from north to south.
constexpr double cityDegrees = 0.6;

struct OnlineSearchText {
    Q_DECLARE_TR_FUNCTIONS(OnlineSearch)
};

/// A server's name for a place runs on to the country. A courier needs it only as far as the street.
QString upToStreet(const QGeoAddress& address)
{
    const auto parts = address.text().simplified().split(", ");
    const auto street = parts.indexOf(address.street());
    return parts.mid(0, street < 0 ? 2 : street + 1).join(", ");
}

std::vector<geo::AddressMatch> matchesIn(const QGeoCodeReply& reply)
{
    std::vector<geo::AddressMatch> matches;
    for (const auto& place : reply.locations()) {
        const auto address = place.address();
        if (!place.coordinate().isValid() || address.text().isEmpty() || matches.size() == mostAnswers)
            continue;
        matches.push_back({.text = upToStreet(address),
                           .name = address.text().simplified(),
                           .street = address.street(),
                           .district = address.district(),
                           .location = {place.coordinate().latitude(), place.coordinate().longitude()}});
    }
    return matches;
}

} // namespace

void searchOnline(const MapServers& servers, const QString& text, std::optional<GeoPoint> city,
                  QObject* context, std::function<void(Result<std::vector<geo::AddressMatch>>)> done)
{
    auto host = servers.search;
    while (host.endsWith(u'/'))
        host.chop(1);
    auto* provider =
        new QGeoServiceProvider("osm", {{"osm.geocoding.host", host}, {"osm.useragent", mapUserAgent()}});
    provider->setParent(context);
    auto* deadline = new QTimer(provider);
    deadline->setSingleShot(true);
    QGeoCodeReply* reply = nullptr;
    if (auto* geocoder = host.isEmpty() ? nullptr : provider->geocodingManager()) {
        const double widening = city ? 1 / std::max(0.2, std::cos(qDegreesToRadians(city->lat))) : 0;
        const auto bounds =
            city ? QGeoRectangle({city->lat, city->lon}, cityDegrees * widening, cityDegrees) : QGeoShape();
        reply = geocoder->geocode(text, mostAnswers, 0, bounds);
        QObject::connect(reply, &QGeoCodeReply::finished, deadline, [deadline] { deadline->start(0); });
    }
    QObject::connect(deadline, &QTimer::timeout, context,
                     [provider, deadline, reply, done = std::move(done)] {
                         deadline->disconnect();
                         provider->deleteLater();
                         if (reply && reply->isFinished() && reply->error() == QGeoCodeReply::NoError)
                             done(matchesIn(*reply));
                         else
                             done(Error{ErrorCode::Unreachable,
                                        OnlineSearchText::tr("The search server does not answer.")});
                     });
    deadline->start(reply && !reply->isFinished() ? patience : 0s);
}

} // namespace tiffin::ui::map
