#pragma once

#include "net/api/endpoint.h"
#include "tests/net/http_client.h"

namespace tiffin::test {

/// What a sample call is about: values by the names of the fields and path segments that take them.
using Subjects = QJsonObject;

struct SampleCall {
    HttpRequest request;
    /// Whether any of the subjects went into it.
    bool namesASubject = false;
};

/// A well-formed call of any route, made from the route's own description. It has every field that is
/// required or that the subjects have a value for.
SampleCall sampleCall(const net::Endpoint& endpoint, const Subjects& subjects, const QByteArray& key);

} // namespace tiffin::test
