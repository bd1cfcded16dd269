#include "net/live/live_routes.h"

#include "net/api/site.h"
#include "net/live/broadcast.h"
#include "net/live/map_download.h"
#include "protocol/shape.h"

namespace tiffin::net {
namespace {

/// Room for the snapshot of a metropolis, or for a large import's event.
constexpr qsizetype staffBacklog = 128 << 20;
constexpr qsizetype confinedBacklog = 4 << 20;

Bookmark bookmarkIn(const http::Request& request)
{
    const auto number = [&](const char* name) {
        return std::max(request.parameter(name).value_or("0").toLongLong(), 0LL);
    };
    return {number("after"), Time(Millis(number("heard_at")))};
}

} // namespace

void addLiveRoutes(Site& site, Millis beat)
{
    const auto broadcastOf = site.partForEachCity<Broadcast>(beat);
    const auto mapOf = site.partForEachCity<MapDownload>();
    site.add({.method = "GET",
              .pattern = "/v1/live",
              .operation = {.id = "follow_live_view",
                            .summary = "The live rows that the caller may see, and then their changes",
                            .parameters = {{"after", &shapeOf<std::int64_t>()},
                                           {"heard_at", &shapeOf<std::int64_t>()}},
                            .replyType = "text/event-stream"},
              .handler = [broadcastOf](const Call& call) {
                  const auto backlog = Audience::confines(call.caller()) ? confinedBacklog : staffBacklog;
                  if (const auto stream = call.stream(backlog))
                      broadcastOf(call).resume(call.caller(), stream, bookmarkIn(call.request()));
              }});
    site.add({.method = "GET",
              .pattern = "/v1/map",
              .operation = {.id = "get_street_map",
                            .summary = "The city's street map, in the form that the console reads",
                            .replyType = "application/octet-stream"},
              .handler = [mapOf](const Call& call) { mapOf(call).answer(call); }});
}

} // namespace tiffin::net
