#include "tests/ui/location/map_server.h"

#include "ui/map/online/map_servers.h"

#include <QBuffer>
#include <QNetworkProxy>
#include <QPainter>
#include <QTcpSocket>

namespace tiffin::test {

MapServer::MapServer(std::vector<GeoPoint> ringed) : m_ringed(std::move(ringed))
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    if (!m_server.listen(QHostAddress::LocalHost))
        throw std::runtime_error("no loopback port");
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (auto* socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(*socket); });
    });
    qputenv("XDG_CACHE_HOME", m_cache.path().toLocal8Bit());
    QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", m_server.serverPort()});
    const auto address = "http://127.0.0.1:" + QString::number(m_server.serverPort());
    ui::map::MapServersChoice::instance().choose({address + "/tiles/{z}/{x}/{y}.png?key=a%20b",
                                                  "© Loopback tiles", true, address + "/",
                                                  "© Loopback search"});
}

MapServer::~MapServer()
{
    ui::map::MapServersChoice::instance().choose({});
}

void MapServer::read(QTcpSocket& socket)
{
    if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n"))
        return;
    const auto line = socket.readAll().split('\r').front();
    const auto url = QUrl::fromEncoded(line.split(' ').value(1));
    const bool stray = !line.startsWith("GET ") || (!url.host().isEmpty() && url.host() != "127.0.0.1");
    if (stray)
        strays << line;
    if (stray || !m_on)
        return socket.abort();
    auto body = answer;
    if (const auto parts = url.path().chopped(4).split(u'/'); parts.value(1) == "tiles") {
        body = url.query() == "key=a b" ? tile(parts[2].toInt(), parts[3].toInt(), parts[4].toInt())
                                        : QByteArray();
        ++tilesServed;
    } else {
        searches.push_back(url);
    }
    socket.write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
}

QByteArray MapServer::tile(int level, int column, int row) const
{
    QImage image(256, 256, QImage::Format_RGB32);
    image.fill(paper);
    QPainter painter(&image);
    painter.setPen(QColor(0xb8b2a6));
    painter.drawRect(0, 0, 256, 256);
    painter.drawText(8, 18, QString("%1/%2/%3").arg(level).arg(column).arg(row));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(ring), 4));
    for (const auto place : m_ringed) {
        const double lat = qDegreesToRadians(place.lat);
        const QPointF share((place.lon + 180) / 360,
                            (1 - std::log(std::tan(lat) + 1 / std::cos(lat)) / M_PI) / 2);
        painter.drawEllipse((share * std::exp2(level) - QPointF(column, row)) * 256, ringRadius, ringRadius);
    }
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

} // namespace tiffin::test
