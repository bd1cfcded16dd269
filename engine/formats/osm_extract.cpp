#include "formats/osm_extract.h"

#include <algorithm>

namespace tiffin::formats::osm {

namespace {

template <class Object>
const Object* findById(const std::vector<Object>& objects, ObjectId id)
{
    const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

} // namespace

void Tags::add(std::string_view key, std::string_view value)
{
    m_packed.append(key).append(1, '\0').append(value).append(1, '\0');
}

std::string_view Tags::operator[](std::string_view key) const
{
    for (std::size_t at = 0; at < m_packed.size();) {
        const std::string_view stored(&m_packed[at]);
        const std::string_view value(&m_packed[at + stored.size() + 1]);
        if (stored == key)
            return value;
        at += stored.size() + value.size() + 2;
    }
    return {};
}

std::string_view Tags::firstOf(std::initializer_list<std::string_view> keys) const
{
    for (const auto key : keys) {
        if (const auto value = (*this)[key]; !value.empty())
            return value;
    }
    return {};
}

bool Tags::is(std::string_view key, std::initializer_list<std::string_view> values) const
{
    return std::ranges::find(values, (*this)[key]) != values.end();
}

QString Tags::text(std::initializer_list<std::string_view> keys) const
{
    const auto value = firstOf(keys);
    return QString::fromUtf8(value.data(), static_cast<qsizetype>(value.size())).simplified();
}

const Node* Extract::node(ObjectId id) const
{
    return findById(nodes, id);
}

const Way* Extract::way(ObjectId id) const
{
    return findById(ways, id);
}

} // namespace tiffin::formats::osm
