#pragma once

#include "net/api/endpoint.h"
#include "protocol/json.h"
#include "protocol/shape.h"

/// Reading a message out of a call's path, query string and body.
namespace tiffin::net {

/// Whether a caller must give this field of an object, since no default could stand for it.
bool isRequired(const Shape& object, std::size_t field);

/// `body` with the call's parameters that `shape` has fields for. A required field that is missing is
/// refused.
Result<QJsonObject> argumentsOf(const Call& call, const Shape& shape, QJsonObject body = {});

/// A request with no actor yet.
Result<Request> readMessage(const Call& call, const MessageType& type, const QJsonObject& body);

template <Record T>
Result<T> readParameters(const Call& call)
{
    const auto arguments = argumentsOf(call, shapeOf<T>());
    TIFFIN_TRY(arguments);
    return json::decode<T>(QJsonValue(*arguments), call.city().view().city().currency);
}

/// For the API's document: an object's fields as query parameters.
std::vector<Parameter> parametersOf(const Shape& object);

} // namespace tiffin::net
