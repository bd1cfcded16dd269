#pragma once

#include "core/prefetch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace tiffin {

/// Values by id, for ids that the store has counted out.
///
/// Live ids sit close together, so they index pages directly. A lookup is two loads, a value never moves, and
/// iteration is in id order, which lets it steer a replay.
template <class Key, class Value>
class IdMap {
    static constexpr std::size_t pageSize = 32;
    struct Page {
        std::uint32_t used = 0;
        std::array<std::optional<Value>, pageSize> values;
    };

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Value;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const IdMap* map, std::size_t slot) : m_map(map), m_slot(map->nextUsed(slot)) {}

        const Value& operator*() const
        {
            return *m_map->m_pages[m_slot / pageSize]->values[m_slot % pageSize];
        }
        const Value* operator->() const { return &**this; }
        Iterator& operator++() { return *this = Iterator(m_map, m_slot + 1); }
        Iterator operator++(int) { return std::exchange(*this, Iterator(m_map, m_slot + 1)); }
        bool operator==(const Iterator&) const = default;

    private:
        const IdMap* m_map = nullptr;
        std::size_t m_slot = 0;
    };

    IdMap() = default;
    IdMap(IdMap&& other) noexcept { swap(other); }
    IdMap(const IdMap& other) : m_firstPage(other.m_firstPage), m_size(other.m_size)
    {
        m_pages.reserve(other.m_pages.size());
        for (const auto& page : other.m_pages)
            m_pages.push_back(page ? std::make_unique<Page>(*page) : nullptr);
    }
    IdMap& operator=(IdMap other) noexcept
    {
        swap(other);
        return *this;
    }
    ~IdMap() = default;

    const Value* find(Key key) const
    {
        const auto* value = placeOf(key);
        return value && *value ? &**value : nullptr;
    }
    Value* find(Key key) { return const_cast<Value*>(std::as_const(*this).find(key)); }
    const Value* find(std::optional<Key> key) const { return key ? find(*key) : nullptr; }
    Value* find(std::optional<Key> key) { return key ? find(*key) : nullptr; }
    bool contains(Key key) const { return find(key) != nullptr; }

    void prefetch(Key key) const
    {
        if (const auto* value = placeOf(key))
            tiffin::prefetch(*value);
    }

    /// The value of a key that is known to be present.
    const Value& at(Key key) const
    {
        const auto* value = find(key);
        assert(value);
        return *value;
    }

    /// The key's value, made by default if it was absent.
    Value& operator[](Key key)
    {
        if (auto* value = find(key))
            return *value;
        auto& page = pageFor(key);
        const auto index = static_cast<std::size_t>(key.value) % pageSize;
        page.used |= 1U << index;
        ++m_size;
        return *(page.values[index] = Value{});
    }

    void erase(Key key)
    {
        if (!contains(key))
            return;
        const auto slot = slotOf(key);
        auto& page = m_pages[slot / pageSize];
        page->values[slot % pageSize].reset();
        page->used &= ~(1U << (slot % pageSize));
        --m_size;
        if (page->used != 0)
            return;
        page.reset();
        const auto first = std::ranges::find_if(m_pages, [](const auto& other) { return other != nullptr; });
        m_firstPage += static_cast<std::size_t>(first - m_pages.begin());
        m_pages.erase(m_pages.begin(), first);
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_pages.size() * pageSize}; }

private:
    void swap(IdMap& other) noexcept
    {
        std::swap(m_pages, other.m_pages);
        std::swap(m_firstPage, other.m_firstPage);
        std::swap(m_size, other.m_size);
    }

    // A key below the first page wraps around to a slot far past the last.
    std::size_t slotOf(Key key) const { return static_cast<std::size_t>(key.value) - m_firstPage * pageSize; }

    const std::optional<Value>* placeOf(Key key) const
    {
        const auto slot = slotOf(key);
        if (slot / pageSize >= m_pages.size() || !m_pages[slot / pageSize])
            return nullptr;
        return &m_pages[slot / pageSize]->values[slot % pageSize];
    }

    Page& pageFor(Key key)
    {
        const auto number = static_cast<std::size_t>(key.value) / pageSize;
        if (m_pages.empty())
            m_firstPage = number;
        if (number < m_firstPage) {
            const auto added = m_firstPage - number;
            m_pages.resize(m_pages.size() + added);
            std::rotate(m_pages.begin(), m_pages.end() - static_cast<std::ptrdiff_t>(added), m_pages.end());
            m_firstPage = number;
        }
        if (number - m_firstPage >= m_pages.size())
            m_pages.resize(number - m_firstPage + 1);
        auto& page = m_pages[number - m_firstPage];
        if (!page)
            page = std::make_unique<Page>();
        return *page;
    }

    std::size_t nextUsed(std::size_t slot) const
    {
        for (; slot / pageSize < m_pages.size(); slot += pageSize - slot % pageSize) {
            const auto& page = m_pages[slot / pageSize];
            if (const auto rest = page ? page->used >> (slot % pageSize) : 0U)
                return slot + static_cast<std::size_t>(std::countr_zero(rest));
        }
        return m_pages.size() * pageSize;
    }

    std::vector<std::unique_ptr<Page>> m_pages;
    std::size_t m_firstPage = 0;
    std::size_t m_size = 0;
};

} // namespace tiffin
