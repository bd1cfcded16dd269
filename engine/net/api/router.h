#pragma once

#include "net/api/endpoint.h"

#include <QList>

namespace tiffin::net {

/// Finds the route of a method and a path.
class Router {
public:
    void add(Endpoint endpoint);
    const std::vector<Endpoint>& endpoints() const { return m_endpoints; }

    /// Null if there is none. `values` gets what stood for the pattern's names.
    const Endpoint* find(const QByteArray& method, const QByteArray& path, http::Fields& values) const;
    /// Those that some route of this path has.
    QByteArrayList methodsOf(const QByteArray& path) const;

private:
    std::vector<Endpoint> m_endpoints;
    /// Each endpoint's pattern in segments.
    std::vector<QByteArrayList> m_patterns;
    /// The endpoints whose patterns have no names, by method and path.
    QHash<std::pair<QByteArray, QByteArray>, std::size_t> m_fixed;
};

/// The names between braces in a pattern.
QByteArrayList namesIn(const QByteArray& pattern);

} // namespace tiffin::net
