#include "ui/map/online/map_servers.h"

#include "ui/widgets/console_settings.h"

#include <QCoreApplication>
#include <QUrl>

namespace tiffin::ui::map {
namespace {

bool isWebAddress(const QString& address)
{
    const QUrl url(address, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https");
}

} // namespace

QString faultInTilesAddress(const QString& address)
{
    if (address.isEmpty())
        return {};
    auto filled = address;
    for (const QString place : {"{z}", "{x}", "{y}"}) {
        if (address.count(place) != 1)
            return MapServersChoice::tr("The address needs each of {z}, {x} and {y} once.");
        filled.replace(place, "0");
    }
    if (filled.contains(u'{'))
        return MapServersChoice::tr(
            "Only {z}, {x} and {y} are filled in. Write the rest out, such as a for {s}.");
    return isWebAddress(filled) ? QString()
                                : MapServersChoice::tr("Give a web address that starts with https://.");
}

QString faultInSearchAddress(const QString& address)
{
    if (address.isEmpty())
        return {};
    if (!isWebAddress(address))
        return MapServersChoice::tr("Give a web address that starts with https://.");
    const QUrl url(address);
    return url.hasQuery() || url.hasFragment() || url.path().endsWith("/search")
               ? MapServersChoice::tr("Give the server alone, without /search or what follows it.")
               : QString();
}

MapServersChoice& MapServersChoice::instance()
{
    static MapServersChoice choice;
    return choice;
}

MapServers MapServersChoice::servers() const
{
    const auto settings = consoleSettings();
    MapServers servers{settings.value("map/tiles").toString(), settings.value("map/tilesCredit").toString(),
                       settings.value("map/darkens", true).toBool(), settings.value("map/search").toString(),
                       settings.value("map/searchCredit").toString()};
    // The file may have been edited by hand, and QtLocation answers a bad address with servers of its own.
    if (!faultInTilesAddress(servers.tiles).isEmpty())
        servers.tiles.clear();
    if (!faultInSearchAddress(servers.search).isEmpty())
        servers.search.clear();
    return servers;
}

void MapServersChoice::choose(const MapServers& servers)
{
    if (servers == this->servers())
        return;
    auto settings = consoleSettings();
    settings.setValue("map/tiles", servers.tiles);
    settings.setValue("map/tilesCredit", servers.tilesCredit);
    settings.setValue("map/darkens", servers.darkens);
    settings.setValue("map/search", servers.search);
    settings.setValue("map/searchCredit", servers.searchCredit);
    emit changed();
}

QString mapUserAgent()
{
    return "Tiffin/" + QCoreApplication::applicationVersion();
}

} // namespace tiffin::ui::map
