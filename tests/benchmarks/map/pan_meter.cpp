#include "tests/benchmarks/map/pan_meter.h"

#include <QMouseEvent>
#include <QTimer>
#include <QWidget>

namespace tiffin::test {

namespace {

using Wall = std::chrono::steady_clock;

constexpr auto moveEvery = 16'667us;

double millisSince(Wall::time_point start)
{
    return std::chrono::duration<double, std::milli>(Wall::now() - start).count();
}

/// 750 pixels a second, on a circle that is too long for its tiles to stay cached.
QPointF pointerAfter(int moves)
{
    constexpr double radius = 1000;
    const double angle = moves * 12.5 / radius;
    return QPointF(1, 1) + QPointF(std::sin(angle), (1 - std::cos(angle)) / 2) * radius;
}

void sendPointer(QWidget& ground, QEvent::Type type, QPointF at)
{
    QMouseEvent event(type, at, ground.mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(&ground, &event);
}

} // namespace

PanTimes PanMeter::pan(QWidget& ground, Seconds span, const std::function<void(Millis)>& live)
{
    m_times = {};
    m_unshown.clear();
    const auto start = Wall::now();
    int moves = 0;
    Millis lived{};
    QEventLoop loop;
    QTimer pointer;
    pointer.setTimerType(Qt::PreciseTimer);
    connect(&pointer, &QTimer::timeout, [&] {
        const auto elapsed = std::chrono::floor<Millis>(Wall::now() - start);
        if (elapsed >= span)
            loop.quit();
        if (elapsed < (moves + 1) * moveEvery)
            return;
        // As on a desktop, moves that queued up behind a slow frame are merged into one.
        while ((moves + 1) * moveEvery <= elapsed)
            m_unshown.push_back(start + ++moves * moveEvery);
        live(elapsed - std::exchange(lived, elapsed));
        sendPointer(ground, QEvent::MouseMove, pointerAfter(moves));
    });

    sendPointer(ground, QEvent::MouseButtonPress, pointerAfter(0));
    pointer.start(1ms);
    loop.exec();
    sendPointer(ground, QEvent::MouseButtonRelease, pointerAfter(moves));
    std::ranges::sort(m_times.frames);
    std::ranges::sort(m_times.waits);
    return m_times;
}

bool PanMeter::notify(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest || !receiver->isWidgetType())
        return QApplication::notify(receiver, event);
    const auto start = Wall::now();
    const bool taken = QApplication::notify(receiver, event);
    m_times.frames.push_back(millisSince(start));
    for (const auto moved : std::exchange(m_unshown, {}))
        m_times.waits.push_back(millisSince(moved));
    return taken;
}

} // namespace tiffin::test
