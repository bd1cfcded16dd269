#pragma once

#include "client/client.h"
#include "formats/recorded_day.h"

namespace tiffin::simulation {

using formats::Minutes;

/// When minute zero of every recorded day is taken to be.
inline constexpr Time recordedDayStart = std::chrono::sys_days(std::chrono::year(2026) / 5 / 15) + 9h;

/// Lets one party have one step under way at a time, and try a refused one no sooner than the next minute.
struct Turn {
    int unanswered = 0;
    Minutes refusedAt{-1};

    bool isFree(Minutes now) const { return unanswered == 0 && refusedAt < now; }
};

/// What a replay's restaurants and couriers share: the day, the client, and which row is which record.
struct ReplayStage {
    const formats::RecordedDay& day;
    Client& client;
    geo::Projection projection;
    /// Ends the replies and events with the replay.
    QObject context{nullptr};
    IdMap<RestaurantId, const formats::RecordedRestaurant*> restaurants;
    IdMap<OrderId, const formats::RecordedOrder*> orders;

    Minutes now() const { return std::chrono::floor<Minutes>(client.now() - recordedDayStart); }

    /// Sends a command on a turn, which must stay where it is until the reply. `succeeded` gets that reply.
    template <Message M, class Callback>
    void send(Turn& turn, Actor actor, M command, Callback succeeded)
    {
        ++turn.unanswered;
        client.send(std::move(actor), std::move(command), &context,
                    [this, &turn, succeeded](const Result<typename M::Reply>& reply) {
                        --turn.unanswered;
                        if (reply)
                            succeeded(*reply);
                        else
                            turn.refusedAt = now();
                    });
    }

    template <Message M>
    void send(Turn& turn, Actor actor, M command)
    {
        send(turn, std::move(actor), std::move(command), [](const auto&) {});
    }
};

} // namespace tiffin::simulation
