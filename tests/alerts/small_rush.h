#pragma once

#include "protocol/alerts.h"
#include "simulation/rush.h"
#include "tests/simulation/watched_day.h"

namespace tiffin::test {

/// A rush of 120 orders an hour in a generated city or on a real map, twenty minutes after it began.
class SmallRush {
public:
    /// `map` is a file under the test data's `osm`.
    explicit SmallRush(simulation::RushOptions options, const QString& map = {});

    std::vector<Alert> alerts();
    /// Lets every order end, and says what became of those that did not end well: empty if all did.
    /// Customers and restaurants may back out, and a customer may be away.
    QString strandedAtTheEnd();

    const std::unique_ptr<simulation::World> world;
    WatchedDay day;
};

} // namespace tiffin::test
