#include "net/access/access_routes.h"

#include "net/access/reception.h"
#include "net/api/routes.h"
#include "protocol/json.h"
#include "protocol/shape.h"
#include "protocol/validation.h"

#include <QCoreApplication>

namespace tiffin::net {
namespace {

struct AccessRouteText {
    Q_DECLARE_TR_FUNCTIONS(AccessRoutes)
};

constexpr qsizetype formBodyLimit = 16 << 10;

struct NewPassword {
    QString password;
    TIFFIN_FIELDS(password)
};

/// A route whose body is a small record of text, of which the named fields must be there.
template <Record Form>
void addFormRoute(Site& site, Endpoint endpoint, const QStringList& required,
                  const std::function<void(const Call&, const Form&)>& answer)
{
    const auto read = [required](const Call& call) -> Result<Form> {
        const auto body = call.json();
        TIFFIN_TRY(body);
        auto form = json::decode<Form>(QJsonValue(*body), {});
        TIFFIN_TRY(form);
        for (const auto& name : required) {
            if (body->value(name).toString().isEmpty())
                return Error{ErrorCode::Invalid, AccessRouteText::tr("The field %1 is required.").arg(name)};
        }
        if (Validator validator({}); !validator.check(*form))
            return validator.error();
        return form;
    };
    endpoint.method = "POST";
    endpoint.bodyLimit = formBodyLimit;
    endpoint.operation.body = &shapeOf<Form>();
    endpoint.handler = [read, answer](const Call& call) {
        const auto form = read(call);
        form ? answer(call, *form) : call.refuse(form.error());
    };
    site.add(std::move(endpoint));
}

void setPassword(access::PasswordWorker& worker, const Call& call, const QString& password)
{
    const AccountId account{call.pathValue("account_id").toLongLong()};
    const auto actor = call.actorFor(Request::of({}, StorePassword{account}));
    if (!actor)
        return call.refuse(actor.error());
    worker.hash(password, [call, account, actor = *actor](const Result<QString>& hash) {
        if (!hash)
            return call.refuse(hash.error());
        call.send(actor, StorePassword{account, *hash}, [call](Done) { call.replyJson("{}"); });
    });
}

void tellIdentity(const Call& call)
{
    const auto& city = call.city().view().city();
    call.replyJson(
        json::encode(Identity{std::nullopt, call.grant().keyId, city.id, city.name, call.caller()}));
}

void signOut(const Call& call)
{
    call.send(access::onBehalfOf(call.caller()), RevokeKey{call.grant().keyId},
              [call](Done) { call.replyJson("{}"); });
}

/// A message's route, with its reply amended by the address that the site is served at, which its flags may
/// have made other than the one that the workspace remembers.
template <Message M>
void addAddressedRoute(Site& site, void (*amend)(typename M::Reply&, const PublicAddress&))
{
    auto endpoint = endpointOf(messageType<M>());
    endpoint.handler = [amend](const Call& call) {
        auto request = requestFrom(call, messageType<M>());
        if (!request)
            return call.refuse(request.error());
        call.submit(std::move(*request), [call, amend](std::any reply) {
            amend(std::any_cast<typename M::Reply&>(reply),
                  {call.site().publicUrl(), QString::fromLatin1(call.site().fingerprint())});
            call.replyJson(messageType<M>().reply.encode(reply));
        });
    };
    site.add(std::move(endpoint));
}

void addReceptionRoutes(Site& site)
{
    auto* reception = new access::Reception(site);
    addFormRoute<SignIn>(site,
                         {.pattern = "/v1/sign-in",
                          .access = Endpoint::Access::Public,
                          .operation = {.id = "sign_in",
                                        .summary = AccessRouteText::tr("Get a key by a login and a password"),
                                        .reply = &shapeOf<Identity>()}},
                         {"login", "password"}, [reception](const Call& call, const SignIn& form) {
                             reception->signIn(call, form);
                         });
    addFormRoute<Pair>(site,
                       {.pattern = "/v1/pair",
                        .access = Endpoint::Access::Public,
                        .operation = {.id = "pair",
                                      .summary = AccessRouteText::tr("Get a key by a pairing code"),
                                      .reply = &shapeOf<Identity>()}},
                       {"code"},
                       [reception](const Call& call, const Pair& form) { reception->pair(call, form); });
    addFormRoute<ChangePassword>(
        site, endpointOf(messageType<ChangePassword>()), {"current", "password"},
        [reception](const Call& call, const ChangePassword& form) { reception->changePassword(call, form); });
    addFormRoute<NewPassword>(site,
                              {.pattern = "/v1/accounts/{account_id}/password",
                               .operation = {.id = "set_password",
                                             .summary = AccessRouteText::tr("Set an account's password"),
                                             .reply = &shapeOf<Done>(),
                                             .message = &StorePassword::info}},
                              {"password"}, [reception](const Call& call, const NewPassword& form) {
                                  setPassword(reception->passwords(), call, form.password);
                              });
}

} // namespace

void addAccessRoutes(Site& site)
{
    addReceptionRoutes(site);
    site.add({.method = "GET",
              .pattern = "/v1/me",
              .staysInKeysCity = true,
              .operation = {.id = "get_identity",
                            .summary = AccessRouteText::tr("Whose key this is"),
                            .reply = &shapeOf<Identity>()},
              .handler = tellIdentity});
    site.add({.method = "POST",
              .pattern = "/v1/sign-out",
              .staysInKeysCity = true,
              .operation = {.id = "sign_out",
                            .summary = AccessRouteText::tr("Revoke this key"),
                            .reply = &shapeOf<Done>()},
              .handler = signOut});

    const auto link = [](PairingCode& code, const PublicAddress& address) { code.linkTo(address); };
    addAddressedRoute<IssuePairingCode>(site, link);
    addAddressedRoute<PairCourier>(site, link);
    addAddressedRoute<PairRestaurant>(site, link);
    addAddressedRoute<GetPublicAddress>(
        site, [](PublicAddress& reply, const PublicAddress& address) { reply = address; });
}

} // namespace tiffin::net
