#pragma once

#include <cstddef>
#include <ranges>

namespace tiffin {

/// Starts to load an object into the processor's cache, and does not wait for it.
template <class T>
void prefetch(const T& object)
{
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = reinterpret_cast<const char*>(&object);
    for (std::size_t offset = 0; offset < sizeof object; offset += cacheLine)
        __builtin_prefetch(bytes + offset);
    __builtin_prefetch(bytes + sizeof object - 1);
    // g++ would drop the calls of a function that only prefetches.
    asm volatile("");
}

/// Goes some items ahead of a loop, to prefetch what the loop will read there. A loop over all of a large
/// city's routes otherwise spends most of its time waiting for memory.
template <class Range, class Look>
class Scout {
public:
    Scout(const Range& items, int lead, Look look)
        : m_next(items.begin()), m_end(items.end()), m_look(std::move(look))
    {
        for (int step = 0; step < lead; ++step)
            advance();
    }

    /// Call it once for each item of the loop.
    void advance()
    {
        if (m_next == m_end)
            return;
        m_look(*m_next);
        ++m_next;
    }

private:
    std::ranges::iterator_t<const Range> m_next;
    std::ranges::iterator_t<const Range> m_end;
    Look m_look;
};

} // namespace tiffin
