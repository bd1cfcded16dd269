#include "client/trail_frame.h"

#include "client/packed_frame.h"
#include "client/packed_ids.h"
#include "client/packed_layout.h"

namespace tiffin {
namespace {

constexpr double stepsPerDegree = 100'000;

std::int64_t stepFrom(std::int64_t& last, std::int64_t next)
{
    return next - std::exchange(last, next);
}

/// Whether its steps can be added up without overflow.
bool hasSoundSteps(const PackedFrame& frame)
{
    const auto small = [](auto... steps) {
        constexpr auto largest = std::int64_t{1} << 40;
        return ((steps > -largest && steps < largest) && ...);
    };
    const auto soundFix = [&](const FixStep& step) {
        return small(step.courier, step.north, step.east, step.age.count());
    };
    const auto soundEstimate = [&](const EstimateStep& step) {
        return small(step.order, step.ready.count(), step.courier.value_or(0s).count(),
                     step.pickup.value_or(0s).count(), step.arrival.count());
    };
    return small(frame.at.time_since_epoch() / 1s) && std::ranges::all_of(frame.fixes, soundFix) &&
           std::ranges::all_of(frame.estimates, soundEstimate);
}

} // namespace

QByteArray packFrame(const TrailFrame& frame)
{
    PackedFrame packed{frame.at, {}, {}, frame.alerts, frame.openAlerts, frame.snoozedAlerts};
    const auto ahead = [&](Time time) { return std::chrono::round<Seconds>(time - frame.at); };
    FixStep last;
    for (const auto& fix : frame.positions) {
        packed.fixes.push_back({stepFrom(last.courier, fix.courierId.value),
                                stepFrom(last.north, std::llround(fix.location.lat * stepsPerDegree)),
                                stepFrom(last.east, std::llround(fix.location.lon * stepsPerDegree)),
                                std::max(0s, -ahead(fix.takenAt)), qRound(fix.speed), qRound(fix.heading)});
    }
    const auto aheadIf = [&](std::optional<Time> time) {
        return time ? std::optional(ahead(*time)) : std::nullopt;
    };
    std::int64_t lastOrder = 0;
    for (const auto& estimate : frame.estimates) {
        packed.estimates.push_back({stepFrom(lastOrder, estimate.orderId.value), ahead(estimate.readyAt),
                                    aheadIf(estimate.courierAt), aheadIf(estimate.pickupAt),
                                    ahead(estimate.arrivalAt), estimate.attention, estimate.stalled});
    }
    Packer out;
    writeLayout(out);
    out.write(packed);
    return out.finish();
}

Result<TrailFrame> unpackFrame(const QByteArray& bytes)
{
    PackedFrame packed;
    Unpacker in(bytes);
    expectLayout(in);
    in.read(packed);
    in.expect(hasSoundSteps(packed));
    TIFFIN_TRY(in.finish());
    TrailFrame frame{packed.at, {}, {}, std::move(packed.alerts), packed.openAlerts, packed.snoozedAlerts};
    FixStep sum;
    for (const auto& step : packed.fixes) {
        frame.positions.push_back({{sum.courier += step.courier},
                                   {static_cast<double>(sum.north += step.north) / stepsPerDegree,
                                    static_cast<double>(sum.east += step.east) / stepsPerDegree},
                                   frame.at - step.age,
                                   static_cast<float>(step.speed),
                                   static_cast<float>(step.heading)});
        const auto& fix = frame.positions.back();
        in.expect(fix.location.isValid() && isNearInId(frame.positions.front().courierId.value, sum.courier));
    }
    const auto timeIf = [&](std::optional<Seconds> ahead) {
        return ahead ? std::optional<Time>(frame.at + *ahead) : std::nullopt;
    };
    OrderId order;
    for (const auto& step : packed.estimates) {
        order.value += step.order;
        frame.estimates.push_back({order, frame.at + step.ready, timeIf(step.courier), timeIf(step.pickup),
                                   frame.at + step.arrival, step.attention, step.stalled});
        in.expect(isNearInId(frame.estimates.front().orderId.value, order.value));
    }
    TIFFIN_TRY(in.finish());
    return frame;
}

} // namespace tiffin
