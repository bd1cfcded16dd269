#pragma once

#include "net/api/arguments.h"

namespace tiffin::net::pages {

/// Thirty lines with their notes, and an address.
constexpr qsizetype publicBodyLimit = 64 * 1024;

template <Record T>
Result<T> readBody(const Call& call)
{
    const auto body = call.json();
    TIFFIN_TRY(body);
    const auto arguments = argumentsOf(call, shapeOf<T>(), *body);
    TIFFIN_TRY(arguments);
    return json::decode<T>(QJsonValue(*arguments), call.city().view().city().currency);
}

/// The call's key, hashed with `scope`. Strangers share one actor, so this keeps their keys apart from
/// staff's.
Result<QString> scopedRequestId(const Call& call, const QByteArray& scope);

} // namespace tiffin::net::pages
