#pragma once

#include "tests/benchmarks/net/crowd.h"

namespace tiffin::test {

/// One kind of request, on connections of its own.
struct Demand {
    int connections = 0;
    /// Zero sends each connection's next request as soon as its last is answered.
    double perSecond = 0;
    std::function<QByteArray(std::int64_t number)> request;
};

struct Outcome {
    /// Successes within the run.
    double perSecond = 0;
    std::int64_t failures = 0;
    /// Milliseconds, sorted. Each is from when its request was due, and not from when a connection was free.
    std::vector<float> latencies;

    double percentile(double share) const;
};

/// Runs the demands side by side, then waits for the replies that are still owed.
std::vector<Outcome> applyLoad(quint16 port, bool tls, const std::vector<Demand>& demands,
                               std::chrono::seconds length);

} // namespace tiffin::test
