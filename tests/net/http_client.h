#pragma once

#include "net/http/message.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSslSocket>

namespace tiffin::test {

/// Runs the event loop until the condition holds. After two minutes it throws, which fails the test.
void waitUntil(const std::function<bool()>& condition, const char* file = __builtin_FILE(),
               int line = __builtin_LINE());

struct HttpRequest {
    QByteArray method = "GET";
    /// The path and the query, as they go on the wire.
    QByteArray target;
    /// Sent as a bearer token, unless it is empty.
    QByteArray key;
    QByteArray body;
    net::http::Fields headers;

    QByteArray toBytes() const;
};

struct HttpReply {
    /// Zero if the connection closed without one.
    int status = 0;
    /// Their names are in lower case.
    net::http::Fields headers;
    QByteArray body;

    QByteArray header(std::string_view name) const;
    QJsonObject json() const;
    QJsonValue operator[](const char* field) const { return json().value(QLatin1String(field)); }
    QJsonArray items() const { return (*this)["items"].toArray(); }
    QString code() const { return (*this)["code"].toString(); }
    QString detail() const { return (*this)["detail"].toString(); }
};

struct SentEvent {
    QByteArray name;
    QByteArray id;
    QJsonObject data;
};

/// One connection to a loopback port. Its waits run the event loop, so the server may be on the same thread.
class HttpConnection {
public:
    /// Over TLS it takes any certificate, which a test can then look at.
    explicit HttpConnection(quint16 port, bool tls = false);

    void send(const HttpRequest& request);
    void sendBytes(const QByteArray& bytes);
    /// Waits for the next reply. Of a stream, it is the head alone.
    HttpReply reply();
    HttpReply call(const HttpRequest& request);

    /// Waits for a stream's next event, or its next of one name.
    SentEvent nextEvent(const QByteArray& name = {});
    /// What has come of a stream and has not been taken as events.
    const QByteArray& streamed();
    bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }
    void waitForClose();
    QSslSocket& socket() { return m_socket; }

private:
    bool has(const std::function<bool()>& enough);

    QSslSocket m_socket;
    QByteArray m_received;
    QByteArray m_streamed;
    bool m_chunked = false;
    bool m_headOnly = false;
    bool m_ended = false;
};

} // namespace tiffin::test
