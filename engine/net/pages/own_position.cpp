#include "net/pages/own_position.h"

#include "net/api/site.h"
#include "protocol/json.h"
#include "protocol/shape.h"

#include <QCoreApplication>

namespace tiffin::net::pages {
namespace {

struct OwnPositionText {
    Q_DECLARE_TR_FUNCTIONS(OwnPosition)
};

struct OwnPosition {
    static constexpr MessageInfo info{"report_own_position", "POST /v1/my-position", {Role::Courier}};
    std::optional<double> lat;
    std::optional<double> lon;
    /// Metres a second.
    std::optional<float> speed;
    std::optional<float> heading;
    TIFFIN_FIELDS(lat, lon, speed, heading)
};

Result<Fix> fixIn(const Call& call)
{
    if (call.caller().kind != AccountKind::Courier || !call.caller().courierId)
        return Error{ErrorCode::Forbidden, OwnPositionText::tr("Only a courier's own key has a position.")};
    const auto body = call.json();
    TIFFIN_TRY(body);
    const auto sent = json::decode<OwnPosition>(QJsonValue(*body), {});
    TIFFIN_TRY(sent);
    const GeoPoint location{sent->lat.value_or(NAN), sent->lon.value_or(NAN)};
    if (!location.isValid())
        return Error{ErrorCode::Invalid,
                     OwnPositionText::tr("lat must be from -90 to 90, and lon from -180 to 180.")};
    const auto within = [](std::optional<float> value, float most) {
        return value >= 0 && value <= most ? *value : -1;
    };
    // The server's time, since a phone's may be wrong.
    return Fix{*call.caller().courierId, location, call.city().now(), within(sent->speed, 100),
               within(sent->heading, 360)};
}

} // namespace

void addOwnPositionRoute(Site& site)
{
    site.add({.method = "POST",
              .pattern = "/v1/my-position",
              .bodyLimit = 1024,
              .operation = {.id = "report_own_position",
                            .summary = "Says where the key's courier is now",
                            .body = &shapeOf<OwnPosition>(),
                            .reply = &shapeOf<Done>(),
                            .message = &OwnPosition::info},
              .handler = [](const Call& call) {
                  const auto fix = fixIn(call);
                  if (!fix)
                      return call.refuse(fix.error());
                  call.city().report({&*fix, 1});
                  call.replyJson("{}");
              }});
}

} // namespace tiffin::net::pages
