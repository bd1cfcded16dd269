#pragma once

#include "protocol/points.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>

#include <span>

namespace tiffin::ui {

/// The translated words for points and boards.
class PointWords {
    Q_DECLARE_TR_FUNCTIONS(PointWords)

public:
    static QString of(PointTask task);
    /// What it takes to earn it.
    static QString howToEarn(PointTask task, const PointSettings& rules);
    /// Why the entry has its points, or has none.
    static QString why(const PointEntry& entry);
    /// "+3 for #12 · Delivered as ordered", for the entries that one command wrote.
    static QString news(std::span<const PointEntry> entries);
    /// "1,240", and "+3" or "−3".
    static QString number(std::int64_t points);
    static QString change(std::int64_t points);
    static Tone toneOf(int points);

    /// "Thu 24 Dec" for "2026-12-24".
    static QString day(const QString& date);
    static QString of(const BoardPeriod& period, BoardSpan span);
    static QString zoneOf(const BoardHead& board, bool cityHasZones);
    /// Its size, and how far it counts.
    static QString stateOf(const BoardHead& board, const BoardPeriod& period);

private:
    static QString whyEarned(const PointEntry& entry);
    static QString whyMissed(const PointEntry& entry);
};

} // namespace tiffin::ui
