#pragma once

#include <QByteArray>

#include <optional>
#include <string_view>
#include <vector>

namespace tiffin::net::http {

/// Names and values, in the order in which they came.
using Fields = std::vector<std::pair<QByteArray, QByteArray>>;

/// The first value of exactly this name.
std::optional<QByteArray> valueIn(const Fields& fields, std::string_view name);
/// Reads a query string or a form's body.
Fields parseForm(const QByteArray& text);

struct Request {
    QByteArray method;
    /// Without the query, and with its escapes decoded.
    QByteArray path;
    Fields query;
    /// Their names are in lower case.
    Fields headers;
    QByteArray body;
    /// The client's IP address. Behind a trusted proxy it is the one that the proxy names.
    QByteArray address;

    /// By its name in lower case. Empty if there is none.
    QByteArray header(std::string_view name) const { return valueIn(headers, name).value_or(QByteArray()); }
    std::optional<QByteArray> parameter(std::string_view name) const { return valueIn(query, name); }
};

struct Response {
    int status = 200;
    QByteArray contentType;
    QByteArray body;
    Fields headers;

    static Response json(QByteArray body, int status = 200)
    {
        return {status, QByteArrayLiteral("application/json"), std::move(body)};
    }
};

/// One server-sent event. The name and the id may be empty.
QByteArray sentEvent(std::string_view name, const QByteArray& data, const QByteArray& id = {});

} // namespace tiffin::net::http
