#include "net/webhooks/attempt.h"

#include "accounts/webhook_target.h"

#include <QCoreApplication>
#include <QHostInfo>
#include <QMessageAuthenticationCode>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace tiffin::net::webhooks {
namespace {

struct AttemptText {
    Q_DECLARE_TR_FUNCTIONS(WebhookAttempt)
};

constexpr qint64 longestAnswer = 64 << 10;

// It goes to the very address that was checked, since a second look-up could give another.
QNetworkRequest requestOf(const Posting& posting, const QHostAddress& address, Time now)
{
    const QUrl named(posting.url);
    auto url = named;
    url.setHost(address.toString());
    QNetworkRequest request(url);
    request.setRawHeader("Host", named.authority(QUrl::FullyEncoded).toLatin1());
    request.setPeerVerifyName(named.host(QUrl::FullyEncoded));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);

    const auto id = posting.messageId.toLatin1();
    const std::int64_t timestamp = std::chrono::floor<Seconds>(now).time_since_epoch().count();
    request.setRawHeader("Content-Type", "application/json");
    request.setRawHeader("Accept-Encoding", "identity");
    request.setRawHeader("User-Agent", "Tiffin");
    request.setRawHeader("webhook-id", id);
    request.setRawHeader("webhook-timestamp", QByteArray::number(timestamp));
    request.setRawHeader("webhook-signature", signatureOf(posting.secret, id, timestamp, posting.body));
    return request;
}

/// One look-up and one request. It deletes itself.
class Attempt : public QObject {
public:
    Attempt(QNetworkAccessManager& network, Posting posting, Time now,
            std::function<void(AttemptOutcome)> done)
        : QObject(&network),
          m_network(network),
          m_posting(std::move(posting)),
          m_now(now),
          m_done(std::move(done))
    {
    }

    void start(Millis timeout)
    {
        QTimer::singleShot(timeout, this, [this] { finish(AttemptText::tr("It gave no answer in time.")); });
        const auto host = QUrl(m_posting.url).host();
        if (const QHostAddress address(host); !address.isNull())
            return QTimer::singleShot(0, this, [this, address] { send({address}); });
        QHostInfo::lookupHost(host, this, [this, host](const QHostInfo& found) {
            if (found.addresses().isEmpty())
                return finish(AttemptText::tr("The host %1 was not found.").arg(host));
            send(found.addresses());
        });
    }

private:
    void send(const QList<QHostAddress>& addresses)
    {
        const auto address = chooseAddress(addresses, m_posting.attempt);
        if (!address || !m_done)
            return finish(AttemptText::tr("Its host has only link-local, multicast or metadata addresses."));
        m_reply = m_network.post(requestOf(m_posting, *address, m_now), m_posting.body);
        m_reply->setParent(this);
        connect(m_reply, &QNetworkReply::finished, this, [this] { finish(m_reply->errorString()); });
        connect(m_reply, &QNetworkReply::readyRead, this, [this] {
            if (m_reply->bytesAvailable() > longestAnswer)
                finish({});
        });
    }

    /// The fault counts only if no status has come.
    void finish(const QString& fault)
    {
        const auto done = std::exchange(m_done, {});
        if (!done)
            return;
        AttemptOutcome outcome{m_posting.deliveryId, m_posting.attempt};
        if (const int status =
                m_reply ? m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() : 0) {
            outcome.status = status;
            if (const auto wait = m_reply->rawHeader("Retry-After").toInt(); wait > 0)
                outcome.retryAfter = std::min<Seconds>(Seconds(wait), 24h);
        } else {
            outcome.fault = fault.left(200).remove(QChar::Null);
        }
        if (m_reply)
            m_reply->abort();
        deleteLater();
        done(std::move(outcome));
    }

    QNetworkAccessManager& m_network;
    Posting m_posting;
    Time m_now;
    std::function<void(AttemptOutcome)> m_done;
    QNetworkReply* m_reply = nullptr;
};

} // namespace

QByteArray signatureOf(const QString& secret, const QByteArray& messageId, std::int64_t timestamp,
                       const QByteArray& body)
{
    const auto key = QByteArray::fromBase64(secret.section(u'_', 1).toLatin1());
    const QByteArray content = messageId + '.' + QByteArray::number(timestamp) + '.' + body;
    return "v1," + QMessageAuthenticationCode::hash(content, key, QCryptographicHash::Sha256).toBase64();
}

std::optional<QHostAddress> chooseAddress(QList<QHostAddress> addresses, int attempt)
{
    addresses.removeIf(accounts::isForbiddenTarget);
    if (addresses.isEmpty())
        return std::nullopt;
    std::stable_partition(addresses.begin(), addresses.end(), [](const QHostAddress& each) {
        return each.protocol() == QHostAddress::IPv4Protocol;
    });
    return addresses[(attempt - 1) % addresses.size()];
}

void post(QNetworkAccessManager& network, const Posting& posting, Time now, Millis timeout,
          std::function<void(AttemptOutcome)> done)
{
    (new Attempt(network, posting, now, std::move(done)))->start(timeout);
}

} // namespace tiffin::net::webhooks
