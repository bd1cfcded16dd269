#pragma once

#include "core/result.h"

#include <QObject>

namespace tiffin::ui::map {

/// The servers that the user of this computer has named. With none, nothing is ever fetched.
struct MapServers {
    /// Holds {z}, {x} and {y}.
    QString tiles;
    QString tilesCredit;
    /// Whether the dark theme turns light tiles dark.
    bool darkens = true;
    /// One that answers as Nominatim does.
    QString search;
    QString searchCredit;

    bool operator==(const MapServers&) const = default;
};

/// Whether this build has QtLocation, without which the servers are not used.
bool hasQtLocation();

/// Each gives what is wrong with an address, or nothing. An empty address is none, which is fine.
QString faultInTilesAddress(const QString& address);
QString faultInSearchAddress(const QString& address);

/// Keeps the servers in the user's settings, and tells the maps when they change.
class MapServersChoice : public QObject {
    Q_OBJECT

public:
    static MapServersChoice& instance();

    MapServers servers() const;
    void choose(const MapServers& servers);

signals:
    void changed();
};

/// What Tiffin calls itself to those servers, whose terms ask for a name.
QString mapUserAgent();

} // namespace tiffin::ui::map
