#pragma once

#include "net/api/call.h"
#include "net/http/language.h"

#include <QUuid>

namespace tiffin::net {

/// Hands a request to a city for a call. The city's refusal, and whatever `done` words, are in the caller's
/// language.
inline void relay(const Call& call, Client& city, Request request, ReplyHandler done)
{
    request.language = http::languageOf(call.request());
    auto answer = [language = request.language, done = std::move(done)](AnyReply reply) {
        const SpokenIn callers(language);
        done(std::move(reply));
    };
    city.submit(std::move(request), std::move(answer));
}

/// The same in the manner of `Client::send`, under a key of its own.
template <Message M, class Callback>
void relay(const Call& call, Client& city, Actor actor, M message, const QObject* context, Callback done)
{
    const auto key = M::info.isQuery() ? QString() : QUuid::createUuid().toString(QUuid::Id128);
    relay(call, city, Request::of(std::move(actor), std::move(message), key),
          [alive = QPointer<const QObject>(context), done = std::move(done)](AnyReply reply) {
              if (alive)
                  done(replyTo<M>(std::move(reply)));
          });
}

} // namespace tiffin::net
