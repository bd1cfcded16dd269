#pragma once

#include "core/time.h"

#include <QLocale>
#include <QTimeZone>

#include <vector>

namespace tiffin::ui {

/// The future moments that a typed time may mean in a zone, soonest first: "19:30", "1930", "7.30pm",
/// "tomorrow 12", "fri 18:00", "2026-12-24 18:00", or "+45" for minutes from now. A bare "7:30" is both the
/// morning and the evening, and a time that the clocks skip is none.
std::vector<Time> readTypedTime(const QString& typed, Time now, const QTimeZone& zone,
                                const QLocale& locale = {});

} // namespace tiffin::ui
