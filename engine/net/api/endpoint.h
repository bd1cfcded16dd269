#pragma once

#include "net/api/call.h"

namespace tiffin::net {

/// A value in a query string or a header, for the API's document.
struct Parameter {
    QByteArray name;
    /// None is text.
    const Shape* shape = nullptr;
    bool required = false;
    bool inHeader = false;
};

/// What the API's document says of a route. Shapes come from `shapeOf<T>()`.
struct Operation {
    /// Unique, in snake_case.
    QByteArray id;
    QString summary;
    /// Those of the path are added from its pattern.
    std::vector<Parameter> parameters;
    const Shape* body = nullptr;
    const Shape* reply = nullptr;
    int status = 200;
    QByteArray replyType = "application/json";
    /// Callers who may not send this message are refused before the handler runs.
    const MessageInfo* message = nullptr;
};

struct Endpoint {
    enum class Access : std::uint8_t { Key, Public };
    static constexpr qsizetype usualBodyLimit = 1 << 20;

    /// A GET also answers HEAD.
    QByteArray method;
    /// Such as `/v1/orders/{order_id}`. A `{name}` is one segment, a whole number if it ends in `_id`, and a
    /// fixed segment wins over it. Only routes under `/v1` are in the API's document.
    QByteArray pattern;
    Access access = Access::Key;
    qsizetype bodyLimit = usualBodyLimit;
    /// Whether calls count toward the rate of their key or, on a public route, of their address.
    bool metered = true;
    /// It is about the caller or the whole workspace, so it stays in the key's own city, whichever is named,
    /// and is tried even while that city does not run.
    bool staysInKeysCity = false;
    Operation operation;
    std::function<void(const Call&)> handler;
};

/// A handler from a function that either answers the call or returns its refusal.
template <class Answer>
std::function<void(const Call&)> refusing(Answer answer)
{
    return [answer = std::move(answer)](const Call& call) {
        if (const Result<> answered = answer(call); !answered)
            call.refuse(answered.error());
    };
}

} // namespace tiffin::net
