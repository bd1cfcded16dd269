#include "tests/net/http_client.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QTimer>

namespace tiffin::test {

void waitUntil(const std::function<bool()>& condition, const char* file, int line)
{
    const QDeadlineTimer deadline(120'000);
    QTimer wakeUps;
    wakeUps.start(10);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error("What " + std::string(file) + ":" + std::to_string(line) +
                                     " waited for did not happen.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QByteArray HttpRequest::toBytes() const
{
    QByteArray bytes = method + ' ' + target + " HTTP/1.1\r\nHost: 127.0.0.1\r\n";
    if (!key.isEmpty())
        bytes += "Authorization: Bearer " + key + "\r\n";
    for (const auto& [name, value] : headers)
        bytes += name + ": " + value + "\r\n";
    if (!body.isEmpty() || method == "POST")
        bytes += "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
    return bytes + "\r\n" + body;
}

QByteArray HttpReply::header(std::string_view name) const
{
    return net::http::valueIn(headers, name).value_or(QByteArray());
}

QJsonObject HttpReply::json() const
{
    return QJsonDocument::fromJson(body).object();
}

HttpConnection::HttpConnection(quint16 port, bool tls)
{
    m_socket.setPeerVerifyMode(QSslSocket::QueryPeer);
    if (tls)
        m_socket.connectToHostEncrypted("127.0.0.1", port);
    else
        m_socket.connectToHost(QHostAddress::LocalHost, port);
    waitUntil([&] {
        return isClosed() ||
               (tls ? m_socket.isEncrypted() : m_socket.state() == QAbstractSocket::ConnectedState);
    });
}

void HttpConnection::send(const HttpRequest& request)
{
    m_headOnly = request.method == "HEAD";
    sendBytes(request.toBytes());
}

void HttpConnection::sendBytes(const QByteArray& bytes)
{
    if (isClosed())
        return;
    m_socket.write(bytes);
    m_socket.flush();
}

/// Waits until enough has come. False if the connection closes first.
bool HttpConnection::has(const std::function<bool()>& enough)
{
    waitUntil([&] {
        if (m_socket.isOpen())
            m_received += m_socket.readAll();
        return enough() || isClosed();
    });
    return enough();
}

HttpReply HttpConnection::reply()
{
    if (!has([this] { return m_received.contains("\r\n\r\n"); }))
        return {};
    const auto headSize = m_received.indexOf("\r\n\r\n");
    auto lines = m_received.left(headSize).split('\n');
    m_received.remove(0, headSize + 4);

    HttpReply answer{lines.takeFirst().split(' ').value(1).toInt()};
    for (const auto& line : std::as_const(lines)) {
        const auto colon = line.indexOf(':');
        answer.headers.emplace_back(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    m_chunked = answer.header("transfer-encoding") == "chunked";
    const auto length = m_headOnly ? 0 : answer.header("content-length").toLongLong();
    has([&] { return m_received.size() >= length; });
    answer.body = m_received.left(length);
    m_received.remove(0, length);
    return answer;
}

HttpReply HttpConnection::call(const HttpRequest& request)
{
    send(request);
    return reply();
}

const QByteArray& HttpConnection::streamed()
{
    if (m_socket.isOpen())
        m_received += m_socket.readAll();
    if (!m_chunked)
        m_streamed += std::exchange(m_received, {});
    for (auto end = m_received.indexOf("\r\n"); end >= 0; end = m_received.indexOf("\r\n")) {
        const auto size = m_received.left(end).toLongLong(nullptr, 16);
        if (m_received.size() < end + size + 4)
            break;
        m_streamed += m_received.mid(end + 2, size);
        m_received.remove(0, end + size + 4);
        m_ended = size == 0;
    }
    return m_streamed;
}

SentEvent HttpConnection::nextEvent(const QByteArray& name)
{
    for (;;) {
        if (!has([this] { return streamed().contains("\n\n") || m_ended; }) || !m_streamed.contains("\n\n"))
            throw std::runtime_error("The stream ended.");
        const auto block = m_streamed.left(m_streamed.indexOf("\n\n"));
        m_streamed.remove(0, block.size() + 2);
        SentEvent event;
        QByteArray data;
        for (const auto& line : block.split('\n')) {
            if (line.startsWith("event: "))
                event.name = line.mid(7);
            else if (line.startsWith("id: "))
                event.id = line.mid(4);
            else if (line.startsWith("data: "))
                data += line.mid(6) + '\n';
        }
        event.data = QJsonDocument::fromJson(data).object();
        if (!data.isEmpty() && (name.isEmpty() || name == event.name))
            return event;
    }
}

void HttpConnection::waitForClose()
{
    waitUntil([this] { return isClosed(); });
}

} // namespace tiffin::test
