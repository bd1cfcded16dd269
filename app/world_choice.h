#pragma once

#include "app/command.h"
#include "scenarios/demo.h"
#include "simulation/rush.h"

namespace tiffin::app {

/// Which simulated city the arguments ask for.
struct WorldChoice {
    QString osm;
    QString replay;
    simulation::RushOptions rush;
    scenarios::DayOptions day;

    static void declare(Arguments& arguments, const QString& minutesHelp);
    static WorldChoice read(const Arguments& arguments);
    Result<std::unique_ptr<simulation::World>> make() const;
    /// The same, in which one restaurant also has a dining room.
    Result<std::unique_ptr<simulation::World>> makeForDemo() const;
};

/// The options that every simulated day takes.
void declareDayOptions(Arguments& arguments);
scenarios::DayOptions readDayOptions(const Arguments& arguments);

/// Where a demo's earlier weeks are kept: those of the usual city beside the program, and others in the
/// cache.
scenarios::HistoryOptions historyShelves();

} // namespace tiffin::app
