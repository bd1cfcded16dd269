#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <utility>

namespace tiffin {

/// Seeded chance (SplitMix64). The standard distributions differ between libraries, so they may not steer a
/// replay; these are the same everywhere. Never use it for secrets.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    /// An independent stream for one person or purpose. It does not advance this one.
    Random fork(std::uint64_t label) const { return Random(mix(m_state ^ mix(label + step))); }

    std::uint64_t next() { return mix(m_state += step); }
    /// In [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    /// In [0, count), for a count under 2^32.
    std::size_t below(std::size_t count) { return ((next() >> 32U) * count) >> 32U; }
    bool chance(double probability) { return unit() < probability; }
    double exponential(double mean) { return -mean * std::log(1 - unit()); }

    double normal(double mean, double deviation)
    {
        const double radius = std::sqrt(exponential(2));
        return mean + deviation * radius * std::cos(2 * std::numbers::pi * unit());
    }

    template <class Items>
    const auto& pick(const Items& items)
    {
        return items[below(std::size(items))];
    }

    template <class Items>
    void shuffle(Items& items)
    {
        for (auto left = static_cast<std::size_t>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace tiffin
