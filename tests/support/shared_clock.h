#pragma once

#include "core/time.h"

#include <atomic>

namespace tiffin::test {

/// A hand-wound clock that engines on other threads may read.
class SharedClock final : public Clock {
public:
    explicit SharedClock(Time start) : m_now(start) {}

    Time now() const override { return m_now; }
    bool isSimulated() const override { return true; }
    void advance(Millis span) { m_now = now() + span; }

private:
    std::atomic<Time> m_now;
};

} // namespace tiffin::test
