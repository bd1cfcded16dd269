#include "net/remote/line.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>

namespace tiffin::net {
namespace {

struct LineText {
    Q_DECLARE_TR_FUNCTIONS(Line)
};

/// The live stream speaks every second, and no command takes this long but an import.
constexpr Millis longestSilence = 20s;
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

} // namespace

Line::Line(Pairing pairing) : m_pairing(std::move(pairing)), m_network(new QNetworkAccessManager(this))
{
    m_network->setAutoDeleteReplies(true);
    m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_network->setTransferTimeout(static_cast<int>(longestSilence.count()));
}

QNetworkReply* Line::start(const RemoteCall& call)
{
    QNetworkRequest request(QUrl::fromEncoded(QUrl(m_pairing.address).toEncoded() + call.target));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    if (!m_pairing.key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + m_pairing.key.toLatin1());
    if (!call.body.isEmpty())
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    for (const auto& [name, value] : call.headers)
        request.setRawHeader(name, value);
    if (!m_pairing.fingerprint.isEmpty()) {
        // With nobody to vouch for it, every certificate is an error that only the pin can excuse.
        auto tls = request.sslConfiguration();
        tls.setCaCertificates({});
        request.setSslConfiguration(tls);
    }

    auto* reply = call.method == "GET" ? m_network->get(request)
                                       : m_network->sendCustomRequest(request, call.method, call.body);
    connect(reply, &QNetworkReply::sslErrors, this, [this, reply] { checkCertificate(*reply); });
    return reply;
}

void Line::hangUp()
{
    m_network->clearConnectionCache();
}

void Line::checkCertificate(QNetworkReply& reply) const
{
    const auto certificate = reply.sslConfiguration().peerCertificate();
    const auto shown = QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex());
    if (!certificate.isNull() && shown == m_pairing.fingerprint)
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
