#include "tests/accounts/receiver.h"

#include <QJsonDocument>
#include <QTcpSocket>

namespace tiffin::test {

QJsonObject Receiver::Post::json() const
{
    return QJsonDocument::fromJson(body).object();
}

Receiver::Receiver()
{
    if (!m_server.listen(QHostAddress::LocalHost))
        throw std::runtime_error("no loopback port");
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (auto* socket = m_server.nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(*socket); });
    });
}

QString Receiver::url(const QString& host) const
{
    return "http://" + host + ":" + QString::number(m_server.serverPort()) + "/hook?shop=1";
}

void Receiver::answerWith(int status, const QByteArray& headers)
{
    m_status = status;
    m_headers = headers;
}

QString Receiver::types() const
{
    QMap<qint64, QString> types;
    for (const auto& post : m_posts)
        types[post.json()["id"].toInteger()] = post.json()["type"].toString();
    return types.values().join(u' ');
}

void Receiver::read(QTcpSocket& socket)
{
    const auto bytes = socket.peek(socket.bytesAvailable());
    const auto end = bytes.indexOf("\r\n\r\n");
    if (end < 0)
        return;
    auto lines = bytes.left(end).split('\n');
    Post post{lines.takeFirst().split(' ').value(1)};
    for (const auto& line : lines)
        post.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    post.body = bytes.mid(end + 4);
    if (post.body.size() < post.headers["content-length"].toInt())
        return;
    socket.readAll();
    m_posts.push_back(std::move(post));
    if (m_status != 0)
        socket.write("HTTP/1.1 " + QByteArray::number(m_status) + " So\r\n" + m_headers +
                     "Content-Length: 0\r\n\r\n");
}

} // namespace tiffin::test
