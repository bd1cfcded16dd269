#pragma once

#include "core/ids.h"
#include "core/time.h"

#include <QString>

#include <optional>
#include <vector>

namespace tiffin {

/// The head of a restaurant's points. It changes with each entry, which tells its screens to look.
struct Scorecard {
    static constexpr std::string_view table = "scorecards";
    RestaurantId id;
    /// The number of its last entry.
    std::int64_t entries = 0;
    /// The last day that it checked in for, as "2026-12-24", on time or not.
    QString checkedInFor;
    std::optional<Time> checkedInAt;
    TIFFIN_FIELDS(id, entries, checkedInFor, checkedInAt)
};

/// The city's last check of its own records, and the next one if that is due.
struct NightlyCheck {
    static constexpr std::string_view table = "nightly_checks";
    Id<struct NightlyCheckTag> id;
    /// None once it has finished.
    std::optional<Time> dueAt;
    /// An administrator asked for the one that is due.
    bool asked = false;
    /// When a server took it on.
    std::optional<Time> startedAt;
    std::optional<Time> finishedAt;
    std::int64_t orders = 0;
    std::int64_t events = 0;
    /// A sentence for each kind of difference. They name rows by id alone.
    std::vector<QString> problems;
    TIFFIN_FIELDS(id, dueAt, asked, startedAt, finishedAt, orders, events, problems)
};

} // namespace tiffin
