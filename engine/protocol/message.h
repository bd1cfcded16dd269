#pragma once

#include "core/money.h"
#include "core/result.h"
#include "protocol/actor.h"

#include <QByteArray>

#include <any>
#include <functional>

namespace tiffin {

struct Shape;

/// What sets a few messages apart.
struct MessageTraits {
    /// Who may send it for a restaurant besides its manager.
    bool waiter = false;
    bool kitchenScreen = false;
    /// Its body or its reply holds a secret, so neither is kept, and a repeat is refused.
    bool secret = false;
    /// Its lists may be as long as a table of an import.
    bool bulk = false;
    /// A query that may take long and needs only the store. It runs on a read connection, off the engine's
    /// thread.
    bool slow = false;
};

/// A command or query's name, HTTP route and permitted senders. A query's route is a GET.
struct MessageInfo {
    std::string_view name;
    std::string_view route;
    Roles roles;
    MessageTraits traits = {};

    constexpr bool isQuery() const { return route.starts_with("GET "); }
};

template <class T>
concept Message = Record<T> && requires {
    T::info;
    typename T::Reply;
};

/// The reply of a command that has nothing to tell.
struct Done {
    TIFFIN_FIELDS()
};

/// Part of a long list. Its query takes `limit` and `cursor`, and `next` is the cursor of the part after.
template <class Item>
struct Paged {
    std::vector<Item> items;
    std::optional<QString> next;
    TIFFIN_FIELDS(items, next)
};

/// Turns one type's values to and from JSON.
struct Codec {
    QByteArray (*encode)(const std::any& value);
    Result<std::any> (*decode)(const QByteArray& json, Currency currency);
    const Shape& (*shape)();
};

/// All that the door and the clients know of a message, so that neither lists any.
struct MessageType {
    MessageInfo info;
    Codec body;
    Codec reply;
    Result<> (*validate)(const std::any& body, Currency currency);
};

/// Instantiated for each message in its feature's source file.
template <Message M>
const MessageType& messageType();

struct Request {
    const MessageType* type = nullptr;
    std::any body;
    Actor actor;
    /// The idempotency key: a repeat by the same actor gets the first reply. A query needs none.
    QString id;
    /// The language that its refusal is worded in, such as "es". Empty is the engine's own.
    QString language;

    template <Message M>
    static Request of(Actor actor, M message, QString id = {})
    {
        return {&messageType<M>(), std::move(message), std::move(actor), std::move(id)};
    }
};

using AnyReply = Result<std::any>;
using ReplyHandler = std::function<void(AnyReply)>;

template <Message M>
Result<typename M::Reply> replyTo(AnyReply reply)
{
    if (!reply)
        return std::move(reply.error());
    return std::any_cast<typename M::Reply>(std::move(*reply));
}

} // namespace tiffin
