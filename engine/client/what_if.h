#pragma once

#include "client/day_figures.h"
#include "core/progress.h"

#include <memory>

namespace tiffin {

namespace geo {
struct StreetMap;
}

/// A setting by its name in JSON, such as "batch_delay", and its value as JSON has it, with or without
/// quotes.
struct OtherSetting {
    QString name;
    QString value;
    TIFFIN_FIELDS(name, value)
};

/// How a re-run differs from its day.
struct WhatIfChange {
    static constexpr int leastDemand = -90;
    static constexpr int mostDemand = 300;
    static constexpr int mostCouriers = 20'000;

    /// So many more, or below zero fewer.
    int couriers = 0;
    /// So many orders more or fewer in a hundred.
    int demand = 0;
    std::vector<OtherSetting> settings;
    TIFFIN_FIELDS(couriers, demand, settings)

    bool isNone() const { return couriers == 0 && demand == 0 && settings.empty(); }
};

/// The names of the settings that bear on a re-run.
QStringList changeableSettings();
Result<CitySettings> withOtherSettings(const CitySettings& settings, std::span<const OtherSetting> others,
                                       Currency currency);
/// Those of the changeable settings in which `wanted` differs.
std::vector<OtherSetting> otherSettingsOf(const CitySettings& settings, const CitySettings& wanted);

/// A day, and what the model makes of it when nothing is changed.
struct WhatIfBaseline {
    DayFigures real;
    DayFigures unchanged;
    /// Unchanged too, but with other luck, so that one run's happening to match hides no error.
    DayFigures unchangedAgain;
};

struct WhatIfQuestion {
    std::shared_ptr<const PastDay> day;
    std::shared_ptr<const geo::StreetMap> map;
    WhatIfChange change;
    std::uint64_t seed = 1;
    /// For the planner. The answer is the same for any number.
    int threads = 1;
    /// From an earlier answer for the same day and seed, which spares two runs.
    std::optional<WhatIfBaseline> baseline;
};

struct WhatIfAnswer {
    WhatIfBaseline baseline;
    /// None if nothing was to be changed.
    std::optional<DayFigures> changed;
    /// Sentences on what the record lacks or the re-run leaves out.
    QStringList notes;
};

/// Answers on the calling thread. The screens are given one, since they cannot start an engine themselves.
using WhatIfRunner = std::function<Result<WhatIfAnswer>(const WhatIfQuestion&, const Progress&)>;

} // namespace tiffin
