#include "net/remote/line.h"

#include "core/language.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace tiffin::net {
namespace {

struct LineText {
    Q_DECLARE_TR_FUNCTIONS(Line)
};

constexpr const char* refusedCertificate = "refusedCertificate";

Error problemOf(QNetworkReply& reply, int status)
{
    const auto problem = QJsonDocument::fromJson(reply.readAll()).object();
    const auto detail = problem["detail"].toString();
    if (!detail.isEmpty()) {
        const auto code = enumNamed<ErrorCode>(problem["code"].toString().toStdString());
        return {code.value_or(status == 503 ? ErrorCode::Unreachable : ErrorCode::Invalid), detail};
    }
    if (status == 401)
        return {ErrorCode::Unauthenticated, LineText::tr("The server does not know this console's key.")};
    // Not Tiffin's own answer: a proxy with nothing behind it, or some other server.
    return {status >= 500 ? ErrorCode::Unreachable : ErrorCode::Invalid,
            LineText::tr("%1 answered with HTTP status %2, and not as Tiffin does.")
                .arg(reply.url().authority(), QString::number(status))};
}

QNetworkAccessManager* newNetwork(QObject* parent)
{
    auto* network = new QNetworkAccessManager(parent);
    network->setAutoDeleteReplies(true);
    network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    return network;
}

} // namespace

Line::Line(std::vector<Pairing> servers, std::size_t first)
    : m_servers(std::move(servers)), m_present(first), m_network(newNetwork(this))
{
}

QNetworkReply* Line::start(const RemoteCall& call)
{
    const auto& server = pairing();
    auto target = call.target;
    if (server.city)
        target += (target.contains('?') ? "&city=" : "?city=") + QByteArray::number(server.city.value);
    QNetworkRequest request(QUrl::fromEncoded(QUrl(server.address).toEncoded() + target));
    request.setTransferTimeout(static_cast<int>(call.patience.count()));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("Accept-Language", spokenLanguage().toLatin1());
    if (!server.key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + server.key.toLatin1());
    if (!call.body.isEmpty())
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    for (const auto& [name, value] : call.headers)
        request.setRawHeader(name, value);
    if (!server.fingerprint.isEmpty()) {
        // With nobody to vouch for it, every certificate is an error that only the pin can excuse.
        auto tls = request.sslConfiguration();
        tls.setCaCertificates({});
        request.setSslConfiguration(tls);
    }

    auto* reply = call.method == "GET" ? m_network->get(request)
                                       : m_network->sendCustomRequest(request, call.method, call.body);
    connect(reply, &QNetworkReply::sslErrors, this,
            [this, reply, pinned = server.fingerprint] { checkCertificate(*reply, pinned); });
    return reply;
}

// Clearing Qt's connections waits for its HTTP thread. That may just then be waiting for this one, to send a
// command again, and the screen would stand still for five seconds.
void Line::hangUp()
{
    auto* old = std::exchange(m_network, newNetwork(this));
    auto* watch = new QTimer(old);
    watch->callOnTimeout(old, [old] {
        if (!old->findChild<QNetworkReply*>())
            old->deleteLater();
    });
    watch->start(1s);
}

void Line::checkCertificate(QNetworkReply& reply, const QString& pinned) const
{
    const auto certificate = reply.sslConfiguration().peerCertificate();
    const auto shown = QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex());
    const bool known =
        pinned.isEmpty() ? std::ranges::count(m_servers, shown, &Pairing::fingerprint) > 0 : shown == pinned;
    if (!certificate.isNull() && known)
        reply.ignoreSslErrors();
    else
        reply.setProperty(refusedCertificate, shown);
}

std::optional<Error> Line::failureOf(QNetworkReply& reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const auto server = reply.url().authority();
    if (status >= 300)
        return problemOf(reply, status);
    if (reply.error() == QNetworkReply::NoError)
        return std::nullopt;
    if (!refusedCertificateOf(reply).isEmpty()) {
        return Error{ErrorCode::Unreachable,
                     LineText::tr("%1 shows a certificate other than the one that this console knows. If its "
                                  "certificate was replaced, use a new pairing link.")
                         .arg(server)};
    }
    const auto cause = reply.error() == QNetworkReply::OperationCanceledError
                           ? LineText::tr("it does not answer")
                           : reply.errorString();
    return Error{ErrorCode::Unreachable, LineText::tr("Cannot reach %1: %2.").arg(server, cause)};
}

QString Line::refusedCertificateOf(const QNetworkReply& reply)
{
    return reply.property(refusedCertificate).toString();
}

void abandon(QPointer<QNetworkReply>& call, const QObject* listener)
{
    if (auto* reply = std::exchange(call, nullptr).data()) {
        reply->disconnect(listener);
        reply->abort();
    }
}

} // namespace tiffin::net
