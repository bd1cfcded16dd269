#include "net/api/router.h"

namespace tiffin::net {
namespace {

bool isName(const QByteArray& segment)
{
    return segment.startsWith('{');
}

bool fits(const QByteArray& wanted, const QByteArray& segment)
{
    if (!isName(wanted))
        return wanted == segment;
    if (!wanted.endsWith("_id}"))
        return !segment.isEmpty();
    return std::ranges::all_of(segment, [](char digit) { return digit >= '0' && digit <= '9'; }) &&
           segment.toLongLong() > 0;
}

bool matches(const QByteArrayList& pattern, const QByteArrayList& path)
{
    return std::ranges::equal(pattern, path, fits);
}

bool isSamePath(const QByteArrayList& first, const QByteArrayList& second)
{
    return std::ranges::equal(first, second, [](const QByteArray& one, const QByteArray& other) {
        return one == other || (isName(one) && isName(other));
    });
}

} // namespace

QByteArrayList namesIn(const QByteArray& pattern)
{
    QByteArrayList names;
    for (const auto& segment : pattern.split('/')) {
        if (isName(segment))
            names += segment.mid(1).chopped(1);
    }
    return names;
}

void Router::add(Endpoint endpoint)
{
    auto pattern = endpoint.pattern.split('/');
    std::size_t index = 0;
    while (index < m_endpoints.size() &&
           (m_endpoints[index].method != endpoint.method || !isSamePath(m_patterns[index], pattern)))
        ++index;
    if (!endpoint.pattern.contains('{'))
        m_fixed.insert({endpoint.method, endpoint.pattern}, index);
    m_endpoints.resize(std::max(m_endpoints.size(), index + 1));
    m_patterns.resize(m_endpoints.size());
    m_endpoints[index] = std::move(endpoint);
    m_patterns[index] = std::move(pattern);
}

const Endpoint* Router::find(const QByteArray& method, const QByteArray& path, http::Fields& values) const
{
    const auto wanted = method == "HEAD" ? QByteArray("GET") : method;
    if (const auto fixed = m_fixed.constFind({wanted, path}); fixed != m_fixed.constEnd())
        return &m_endpoints[*fixed];

    const auto segments = path.split('/');
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < m_endpoints.size(); ++index) {
        if (m_endpoints[index].method == wanted && matches(m_patterns[index], segments) &&
            (!best ||
             std::ranges::lexicographical_compare(m_patterns[index], m_patterns[*best], {}, isName, isName)))
            best = index;
    }
    if (!best)
        return nullptr;
    for (qsizetype place = 0; place < segments.size(); ++place) {
        if (const auto& part = m_patterns[*best][place]; isName(part))
            values.emplace_back(part.mid(1).chopped(1), segments[place]);
    }
    return &m_endpoints[*best];
}

QByteArrayList Router::methodsOf(const QByteArray& path) const
{
    const auto segments = path.split('/');
    QByteArrayList methods;
    for (std::size_t index = 0; index < m_endpoints.size(); ++index) {
        if (const auto& method = m_endpoints[index].method;
            matches(m_patterns[index], segments) && !methods.contains(method))
            methods += method;
    }
    if (methods.contains("GET"))
        methods += "HEAD";
    std::ranges::sort(methods);
    return methods;
}

} // namespace tiffin::net
