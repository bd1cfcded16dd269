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
    const auto number = [&](const char* name) { return request.parameter(name).value_or("0").toLongLong(); };
    return {number("after"), Time(Millis(number("heard_at")))};
}

} // namespace

void addLiveRoutes(Site& site, Millis beat)
{
    std::map<const Client*, Broadcast*> broadcasts;
    std::map<const Client*, MapDownload*> maps;
    for (auto* city : site.cities()) {
        broadcasts[city] = new Broadcast(*city, beat, &site);
        maps[city] = new MapDownload(*city, &site);
    }
    site.add({.method = "GET",
              .pattern = "/v1/live",
              .operation = {.id = "follow_live_view",
                            .summary = "The live rows that the caller may see, and then their changes",
                            .parameters = {{"after", &shapeOf<std::int64_t>()},
                                           {"heard_at", &shapeOf<std::int64_t>()}},
                            .replyType = "text/event-stream"},
              .handler = [broadcasts](const Call& call) {
                  const auto backlog = Audience::confines(call.caller()) ? confinedBacklog : staffBacklog;
                  if (const auto stream = call.stream(backlog))
                      broadcasts.at(&call.city())->resume(call.caller(), stream, bookmarkIn(call.request()));
              }});
    site.add({.method = "GET",
              .pattern = "/v1/map",
              .operation = {.id = "get_street_map",
                            .summary = "The city's street map, in the form that the console reads",
                            .replyType = "application/octet-stream"},
              .handler = [maps](const Call& call) { maps.at(&call.city())->answer(call); }});
}

} // namespace tiffin::net
