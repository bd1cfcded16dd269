#pragma once

#include "client/client.h"
#include "net/access/keyring.h"
#include "net/http/responder.h"

#include <QJsonObject>

namespace tiffin::net {

class Site;

int statusOf(ErrorCode code);
/// `application/problem+json` with `code`, `detail`, `status` and `title`. Zero is the code's usual status.
http::Response problem(const Error& error, int status = 0, const QJsonObject& more = {});

/// JSON whose lists and objects lie at most 32 deep.
Result<QJsonValue> parseShallow(const QByteArray& text);

/// One request that has found its route, its city and, where the route needs a key, its caller. It is cheap
/// to copy, and a copy can answer later.
class Call {
public:
    struct Facts {
        http::Request request;
        http::Responder responder;
        http::Fields pathValues;
        Client* city = nullptr;
        std::optional<access::Grant> grant;
        /// Who the caller is in a city other than their key's.
        std::optional<Caller> visitor;
    };

    Call(Site& site, Facts facts);

    Site& site() const { return *m_site; }
    const http::Request& request() const { return m_facts->request; }
    const QByteArray& address() const { return request().address; }
    /// The one that `?city=` names, or else the key's. On a public route, it is else the first.
    Client& city() const { return *m_facts->city; }
    /// Only on a route that needs a key.
    const Caller& caller() const { return m_facts->visitor ? *m_facts->visitor : grant().caller; }
    const access::Grant& grant() const { return *m_facts->grant; }
    const http::Fields& pathValues() const { return m_facts->pathValues; }
    /// What stood for `{name}` in the route's pattern.
    QByteArray pathValue(std::string_view name) const;

    /// The body, within the limit on nesting. An empty one is an empty object.
    Result<QJsonObject> json() const;
    /// Whom the caller sends this request as: the one chosen, or that of `Tiffin-Actor`, or the first that
    /// fits.
    Result<Actor> actorFor(const Request& message, const QString& chosen = {}) const;
    /// The call's `Idempotency-Key`, or a new key if it has none.
    Result<QString> requestId() const;

    /// Sends a command under the call's key, or asks a query, in the call's city. A refusal is answered as a
    /// problem; otherwise `done(reply)` answers.
    template <Message M, class Callback>
    void send(Actor actor, M message, Callback done) const
    {
        submit(Request::of(std::move(actor), std::move(message)),
               [done = std::move(done)](std::any reply) mutable {
                   done(std::any_cast<typename M::Reply>(std::move(reply)));
               });
    }
    void submit(Request message, std::function<void(std::any)> done) const;
    /// The same, and `done` answers refusals too.
    void attempt(Request message, ReplyHandler done) const;

    /// A POST's reply to a key gains `Tiffin-Sequence`.
    void reply(http::Response response) const;
    void replyJson(QByteArray json, int status = 200) const;
    void refuse(const Error& error) const;
    /// 429 with `Retry-After`.
    void refuseFor(Seconds wait) const;
    /// A stream opened with a key ends when that key is revoked.
    std::shared_ptr<http::Stream> stream(qsizetype largestBacklog = http::Stream::usualBacklog) const;

private:
    Site* m_site;
    std::shared_ptr<const Facts> m_facts;
};

} // namespace tiffin::net
