#pragma once

#include "client/live_view.h"
#include "ui/widgets/chip.h"

#include <QCoreApplication>

namespace tiffin::ui {

class Desk;

/// The translated words for zones and conditions.
class ZoneWords {
    Q_DECLARE_TR_FUNCTIONS(ZoneWords)

public:
    /// "Lengthen quotes"
    static QString verb(ConditionKind kind);
    static Icon iconOf(ConditionKind kind);
    static QString of(DispatchMode mode);
    /// "Quotes +10 min"
    static Chip effectOf(const Condition& condition);
    /// "Quotes +10 min · Old Town · Rain"
    static QString of(const Condition& condition, const LiveView& view);
    /// "until 21:30", with the day if that is not today.
    static QString until(Time end, const Desk& desk);
    /// The pause and the conditions of its own, the gravest first.
    static std::vector<Chip> troublesOf(const Zone& zone, const Desk& desk);
};

} // namespace tiffin::ui
