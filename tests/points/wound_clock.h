#pragma once

#include "core/time.h"

#include <atomic>

namespace tiffin::test {

/// A real clock that has been set, and can be put forward. Engines do not wait for their work under it.
class WoundClock final : public Clock {
public:
    explicit WoundClock(Time start) : m_ahead(start - SystemClock().now()) {}

    Time now() const override { return SystemClock().now() + m_ahead.load(); }
    bool isSimulated() const override { return false; }
    void advance(Millis span) { m_ahead = m_ahead.load() + span; }

private:
    std::atomic<Millis> m_ahead;
};

} // namespace tiffin::test
