#include "net/remote/sign_in.h"

#include "net/remote/line.h"
#include "protocol/access.h"
#include "protocol/json.h"

#include <QHostAddress>
#include <QNetworkReply>
#include <QTimer>

namespace tiffin::net {
namespace {

struct SignInText {
    Q_DECLARE_TR_FUNCTIONS(SignIn)
};

bool isPrivate(const QUrl& address)
{
    return address.scheme() == "https" || address.host() == "localhost" ||
           QHostAddress(address.host()).isLoopback();
}

template <class Done>
void callOnce(const Pairing& server, const RemoteCall& call, QObject* context, Done done)
{
    auto* line = new Line(server);
    line->setParent(context);
    auto* reply = line->start(call);
    QObject::connect(reply, &QNetworkReply::finished, context, [line, reply, done = std::move(done)] {
        line->deleteLater();
        done(*reply);
    });
}

SignInOutcome outcomeOf(QNetworkReply& reply, Pairing server)
{
    if (auto failure = Line::failureOf(reply))
        return {std::move(*failure),
                server.fingerprint.isEmpty() ? Line::refusedCertificateOf(reply) : QString()};
    const auto identity = json::decode<Identity>(reply.readAll(), {});
    if (!identity || !identity->key)
        return {Error{ErrorCode::Invalid,
                      SignInText::tr("%1 does not answer as Tiffin does.").arg(server.address)}};
    server.key = *identity->key;
    return {std::move(server)};
}

} // namespace

void signIn(const Credentials& credentials, QObject* context, std::function<void(SignInOutcome)> done)
{
    if (!isPrivate(QUrl(credentials.server.address))) {
        const Error plain{ErrorCode::Invalid,
                          SignInText::tr("Another computer's address must start with https://, "
                                         "or anyone on the way could read what is sent.")};
        QTimer::singleShot(0, context, [plain, done = std::move(done)] { done({plain}); });
        return;
    }
    const auto device = SignInText::tr("Console on %1").arg(QSysInfo::machineHostName());
    const auto call = credentials.code.isEmpty()
                          ? RemoteCall{"POST", "/v1/sign-in",
                                       json::encode(SignIn{credentials.login, credentials.password, device})}
                          : RemoteCall{"POST", "/v1/pair", json::encode(Pair{credentials.code, device})};
    const Pairing server{credentials.server.address, credentials.server.fingerprint, {}, credentials.code};
    callOnce(server, call, context,
             [server, done = std::move(done)](QNetworkReply& reply) { done(outcomeOf(reply, server)); });
}

void signOut(const Pairing& pairing, QObject* context, std::function<void()> done)
{
    callOnce(pairing, {"POST", "/v1/sign-out", "{}"}, context,
             [done = std::move(done)](QNetworkReply&) { done(); });
}

} // namespace tiffin::net
