#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <optional>

namespace tiffin {

using namespace std::chrono_literals;

using Millis = std::chrono::milliseconds;
using Seconds = std::chrono::seconds;
/// An instant. It has no zone: only display and a city's local day need one.
using Time = std::chrono::sys_time<Millis>;

constexpr double toSeconds(Millis span)
{
    return std::chrono::duration<double>(span).count();
}

constexpr double toMinutes(Millis span)
{
    return toSeconds(span) / 60;
}

/// The nearest whole second.
constexpr Seconds roundSeconds(double seconds)
{
    return std::chrono::round<Seconds>(std::chrono::duration<double>(seconds));
}

/// RFC 3339 in UTC, with milliseconds only where there are any.
void appendRfc3339(QByteArray& out, Time time);
std::optional<Time> parseRfc3339(const QString& text);

/// Where an engine reads the time.
class Clock {
public:
    virtual ~Clock() = default;
    virtual Time now() const = 0;
    /// Simulated time waits for work to finish; real time does not.
    virtual bool isSimulated() const = 0;
};

class SystemClock final : public Clock {
public:
    Time now() const override { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }
    bool isSimulated() const override { return false; }
};

/// A clock that moves only when it is wound.
class SimulatedClock final : public Clock {
public:
    explicit SimulatedClock(Time start) : m_now(start) {}

    Time now() const override { return m_now; }
    bool isSimulated() const override { return true; }
    void advance(Millis span) { m_now += span; }

private:
    Time m_now;
};

} // namespace tiffin
