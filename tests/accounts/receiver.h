#pragma once

#include <QJsonObject>
#include <QMap>
#include <QTcpServer>

namespace tiffin::test {

/// Another system's webhook endpoint, on a loopback port.
class Receiver {
public:
    struct Post {
        QByteArray target;
        /// By their names in lower case.
        QMap<QByteArray, QByteArray> headers;
        QByteArray body;

        QJsonObject json() const;
    };

    Receiver();

    QString url(const QString& host = "127.0.0.1") const;
    /// Zero is no answer at all. Each of `headers` ends in CRLF.
    void answerWith(int status, const QByteArray& headers = {});
    const std::vector<Post>& posts() const { return m_posts; }
    /// The types of the events that came, by their ids.
    QString types() const;

private:
    void read(QTcpSocket& socket);

    std::vector<Post> m_posts;
    int m_status = 204;
    QByteArray m_headers;
    QTcpServer m_server;
};

} // namespace tiffin::test
