#include "net/access/actors.h"
#include "net/api/arguments.h"
#include "net/api/routes.h"

#include <QJsonDocument>

namespace tiffin::net {
namespace {

QByteArray presentSettings(const Call& call)
{
    return json::encode(ChangeSettings{call.city().view().city().settings});
}

QJsonObject overlaid(QJsonObject kept, const QJsonObject& given)
{
    for (auto field = given.begin(); field != given.end(); ++field) {
        const auto former = kept.value(field.key());
        kept.insert(field.key(), former.isObject() && field.value().isObject()
                                     ? overlaid(former.toObject(), field.value().toObject())
                                     : QJsonValue(field.value()));
    }
    return kept;
}

/// The command replaces every setting, so those that a caller leaves out are filled in as they stand.
Result<> answerSettingsChange(const Call& call)
{
    auto body = call.json();
    TIFFIN_TRY(body);
    if (body->value("settings").isObject())
        *body = overlaid(QJsonDocument::fromJson(presentSettings(call)).object(), *body);
    auto request = readMessage(call, messageType<ChangeSettings>(), *body);
    TIFFIN_TRY(request);
    auto actor = call.actorFor(*request);
    TIFFIN_TRY(actor);
    request->actor = std::move(*actor);
    call.submit(std::move(*request), [call](const std::any& reply) {
        call.replyJson(messageType<ChangeSettings>().reply.encode(reply));
    });
    return {};
}

Result<> answerSettings(const Call& call)
{
    if (!access::mayCall(call.caller(), ChangeSettings::info))
        return Error{ErrorCode::Forbidden, Site::tr("The settings are an administrator's.")};
    call.replyJson(presentSettings(call));
    return {};
}

} // namespace

void addSettingsRoutes(Site& site)
{
    auto change = endpointOf(messageType<ChangeSettings>());
    change.handler = refusing(answerSettingsChange);
    site.add(std::move(change));
    site.add({.method = "GET",
              .pattern = "/v1/settings",
              .operation = {.id = "get_settings",
                            .summary = Site::tr("Get the city's settings"),
                            .reply = &shapeOf<ChangeSettings>()},
              .handler = refusing(answerSettings)});
}

} // namespace tiffin::net
