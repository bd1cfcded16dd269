#pragma once

#include "core/time.h"

#include <QApplication>

#include <functional>
#include <vector>

namespace tiffin::test {

/// In milliseconds, each sorted.
struct PanTimes {
    /// Painting whatever was dirty in the window, and handing it to the screen.
    std::vector<double> frames;
    /// From the moment that the pointer moved until the end of the frame that shows it.
    std::vector<double> waits;
};

/// An application that drags a widget's ground round in a wide circle, in real time, and times what it takes.
class PanMeter : public QApplication {
public:
    using QApplication::QApplication;

    /// The pointer moves 60 times a second, whether or not the widget keeps up. `live` is told before each
    /// move how much time has passed.
    PanTimes pan(QWidget& ground, Seconds span, const std::function<void(Millis)>& live);

    bool notify(QObject* receiver, QEvent* event) override;

private:
    using Instant = std::chrono::steady_clock::time_point;

    PanTimes m_times;
    /// The moves that no frame has shown yet.
    std::vector<Instant> m_unshown;
};

} // namespace tiffin::test
