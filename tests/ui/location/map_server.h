#pragma once

#include "core/location.h"

#include <QColor>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QUrl>

namespace tiffin::test {

/// A tile and geocoding server on a loopback port, which the console is told to use for as long as it lives.
///
/// Its tiles are squared paper with a ring around each of some places. It is also the proxy for every other
/// host, so that a request to any of them is seen, and goes no further.
class MapServer {
public:
    static constexpr QRgb paper = 0xfff2efe9;
    static constexpr QRgb ring = 0xffff00ff;
    /// In a tile's pixels.
    static constexpr int ringRadius = 26;

    explicit MapServer(std::vector<GeoPoint> ringed = {});
    ~MapServer();

    /// While it is off, it hangs up on everyone.
    void setOn(bool on) { m_on = on; }

    QByteArray answer = "[]";
    std::vector<QUrl> searches;
    int tilesServed = 0;
    /// The first lines of requests that were meant for other hosts.
    QStringList strays;

private:
    void read(QTcpSocket& socket);
    QByteArray tile(int level, int column, int row) const;

    std::vector<GeoPoint> m_ringed;
    bool m_on = true;
    QTemporaryDir m_cache;
    QTcpServer m_server;
};

} // namespace tiffin::test
