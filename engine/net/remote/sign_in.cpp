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

using Answered = std::function<void(QNetworkReply&, const Pairing&)>;

void callOne(const std::vector<Pairing>& servers, std::size_t which, const RemoteCall& call, QObject* context,
             Answered done)
{
    auto* line = new Line(servers, which);
    line->setParent(context);
    auto* reply = line->start(call);
    QObject::connect(reply, &QNetworkReply::finished, context, [line, reply, done = std::move(done)] {
        line->deleteLater();
        done(*reply, line->pairing());
    });
}

bool isStranger(const QNetworkReply& reply, const Pairing& server)
{
    return server.fingerprint.isEmpty() && !Line::refusedCertificateOf(reply).isEmpty();
}

/// `done` gets the reply of the first server that is alive and has its database, or else the last one's.
void callInTurn(const std::vector<Pairing>& servers, std::size_t from, const RemoteCall& call,
                QObject* context, const Answered& done)
{
    const bool last = from + 1 == servers.size();
    auto hurried = call;
    hurried.patience = last ? call.patience : 5s;
    callOne(servers, from, hurried, context, [=](QNetworkReply& reply, const Pairing& server) {
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (last || (status > 0 && status < 500) || isStranger(reply, server))
            done(reply, server);
        else
            callInTurn(servers, from + 1, call, context, done);
    });
}

SignInOutcome outcomeOf(QNetworkReply& reply, const Pairing& asked, const Credentials& credentials)
{
    if (auto failure = Line::failureOf(reply))
        return {std::move(*failure), isStranger(reply, asked) ? Line::refusedCertificateOf(reply) : QString(),
                asked.address};
    const auto identity = json::decode<Identity>(reply.readAll(), {});
    if (!identity || !identity->key)
        return {Error{ErrorCode::Invalid,
                      SignInText::tr("%1 does not answer as Tiffin does.").arg(asked.address)}};
    auto servers = credentials.servers;
    for (auto& server : servers) {
        server.key = *identity->key;
        server.spentCode = credentials.code;
    }
    return {std::move(servers)};
}

std::vector<Pairing> withoutKeys(std::vector<Pairing> servers)
{
    for (auto& server : servers)
        server.key.clear();
    return servers;
}

} // namespace

Result<> checkPrivacy(const std::vector<Pairing>& servers)
{
    if (std::ranges::all_of(servers, [](const Pairing& server) { return isPrivate(QUrl(server.address)); }))
        return {};
    return Error{ErrorCode::Invalid, SignInText::tr("Another computer's address must start with https://, "
                                                    "or anyone on the way could read what is sent.")};
}

void signIn(const Credentials& credentials, QObject* context, std::function<void(SignInOutcome)> done)
{
    if (const auto safe = checkPrivacy(credentials.servers); !safe) {
        QTimer::singleShot(0, context, [safe, done = std::move(done)] { done({safe.error()}); });
        return;
    }
    const auto device = SignInText::tr("Console on %1").arg(QSysInfo::machineHostName());
    const auto call = credentials.code.isEmpty()
                          ? RemoteCall{"POST", "/v1/sign-in",
                                       json::encode(SignIn{credentials.login, credentials.password, device})}
                          : RemoteCall{"POST", "/v1/pair", json::encode(Pair{credentials.code, device})};
    callInTurn(withoutKeys(credentials.servers), 0, call, context,
               [credentials, done = std::move(done)](QNetworkReply& reply, const Pairing& asked) {
                   done(outcomeOf(reply, asked, credentials));
               });
}

void signOut(const std::vector<Pairing>& servers, QObject* context, std::function<void()> done)
{
    callInTurn(servers, 0, {"POST", "/v1/sign-out", "{}"}, context,
               [done = std::move(done)](QNetworkReply&, const Pairing&) { done(); });
}

void checkCertificateOf(std::vector<Pairing> servers, std::size_t which, QObject* context,
                        std::function<void(const QString&)> strange)
{
    callOne(withoutKeys(std::move(servers)), which, {.target = "/v1/health"}, context,
            [strange = std::move(strange)](const QNetworkReply& reply, const Pairing&) {
                if (const auto shown = Line::refusedCertificateOf(reply); !shown.isEmpty())
                    strange(shown);
            });
}

} // namespace tiffin::net
