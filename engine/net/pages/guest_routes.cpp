#include "net/pages/guest_routes.h"

#include "net/api/relay.h"
#include "net/api/replies.h"
#include "net/api/site.h"
#include "net/pages/public_body.h"
#include "protocol/guests.h"

#include <QCoreApplication>
#include <QUuid>

namespace tiffin::net::pages {
namespace {

struct SeenVisit {
    std::optional<VisitId> visitId;
    TIFFIN_FIELDS(visitId)
};

struct MenuVersion {
    /// It changes whenever the menu may have.
    std::int64_t menuVersion = 0;
    TIFFIN_FIELDS(menuVersion)
};

/// A tablet outlasts its party, so each request names the visit that the guests were looking at.
struct GuestRequest {
    VisitId visitId;
    std::vector<PlaceOrder::Line> lines;
    TIFFIN_FIELDS(visitId, lines)
};

class GuestDesk : public QObject {
    Q_DECLARE_TR_FUNCTIONS(GuestRoutes)

public:
    explicit GuestDesk(Site& site) : QObject(&site)
    {
        site.forEachCity([this](const Client& served) {
            const auto* city = &served;
            const auto forget = [this, city] { m_menus[city] = {city->view().sequence()}; };
            forget();
            connect(city, &Client::viewReset, this, forget);
            connect(city, &Client::eventApplied, this, [this, city](const Event& event) {
                auto& changes = m_menus[city].changedAt;
                event.forEachPut<Dish>(
                    [&](const Dish& dish) { changes[dish.restaurantId] = event.sequence; });
                event.forEachPut<Restaurant>(
                    [&](const Restaurant& place) { changes[place.id] = event.sequence; });
            });
        });
    }

    Result<> show(const Call& call)
    {
        const auto seen = readParameters<SeenVisit>(call);
        TIFFIN_TRY(seen);
        answerWithTable(call, seen->visitId);
        return {};
    }

    Result<> showMenu(const Call& call)
    {
        call.send(Actor::system(), GetGuestTable{tokenOf(call)}, [call](const GuestTable& table) {
            call.send(Actor::system(), GetPublicMenu{table.restaurantId},
                      [call](const PublicMenu& menu) { call.replyJson(json::encode(menu)); });
        });
        return {};
    }

    Result<> order(const Call& call)
    {
        return act(call, [call](const GuestRequest& request, const GuestTable&) -> Result<Request> {
            const auto id = scopedRequestId(call, "visit " + QByteArray::number(request.visitId.value));
            TIFFIN_TRY(id);
            return Request::of(Actor::system(), AddGuestRound{request.visitId, request.lines}, *id);
        });
    }

    /// Asking twice changes nothing, so these need no key of the caller's.
    template <Message M>
    Result<> summon(const Call& call)
    {
        return act(call, [](const GuestRequest&, const GuestTable& table) -> Result<Request> {
            return Request::of(Actor::restaurant(table.restaurantId), M{*table.visitId},
                               QUuid::createUuid().toString(QUuid::Id128));
        });
    }

    Result<> pair(const Call& call)
    {
        const auto wanted = readBody<RedeemTabletCode>(call);
        TIFFIN_TRY(wanted);
        const auto source = access::sourceOf(call.address());
        if (!m_pairings.take(source, call.site().now())) {
            call.refuseFor(m_pairings.wait(source, call.site().now()));
            return {};
        }
        call.send(Actor::system(), CheckTabletCode{wanted->code}, [call, redeem = *wanted](Done) {
            call.send(Actor::system(), redeem,
                      [call](const GuestToken& token) { call.replyJson(json::encode(token)); });
        });
        return {};
    }

private:
    using MakeCommand = std::function<Result<Request>(const GuestRequest&, const GuestTable&)>;

    struct MenuChanges {
        std::int64_t knownSince = 0;
        std::unordered_map<RestaurantId, std::int64_t> changedAt;
    };

    static QString tokenOf(const Call& call)
    {
        return QString::fromLatin1(call.request().header("authorization")).section(u' ', 1).trimmed();
    }

    void answerWithTable(const Call& call, std::optional<VisitId> seen)
    {
        call.send(Actor::system(), GetGuestTable{tokenOf(call), seen}, [this, call](const GuestTable& table) {
            const auto& menus = m_menus[&call.city()];
            const auto changed = menus.changedAt.find(table.restaurantId);
            call.replyJson(encodeJoined(
                table, MenuVersion{changed == menus.changedAt.end() ? menus.knownSince : changed->second}));
        });
    }

    Result<> act(const Call& call, const MakeCommand& make)
    {
        const auto request = readBody<GuestRequest>(call);
        TIFFIN_TRY(request);
        call.send(Actor::system(), GetGuestTable{tokenOf(call), request->visitId},
                  [this, call, make, request = *request](const GuestTable& table) {
                      if (!table.sameParty) {
                          return call.refuse(
                              {ErrorCode::Stale,
                               tr("That party is no longer at this table, so nothing was sent.")});
                      }
                      submit(call, make(request, table), request.visitId, *table.visitId);
                  });
        return {};
    }

    void submit(const Call& call, Result<Request> command, VisitId seen, VisitId present)
    {
        if (!command)
            return call.refuse(command.error());
        const auto party =
            QByteArray::number(call.city().view().city().id.value) + '.' + QByteArray::number(present.value);
        if (!m_requests.take(party, call.site().now()))
            return call.refuseFor(m_requests.wait(party, call.site().now()));
        relay(call, call.city(), std::move(*command),
              [self = QPointer(this), call, seen](const AnyReply& reply) {
                  if (self && reply)
                      self->answerWithTable(call, seen);
                  else if (self)
                      call.refuse(reply.error());
              });
    }

    std::map<const Client*, MenuChanges> m_menus;
    /// For each party, and for each address. A restaurant pairs all its tablets from one.
    http::RateLimiter m_requests{{1.0 / 10, 30}};
    http::RateLimiter m_pairings{{1.0 / 10, 20}};
};

} // namespace

void addGuestRoutes(Site& site)
{
    auto* desk = new GuestDesk(site);
    const auto add = [&](const char* method, const QByteArray& ending,
                         Result<> (GuestDesk::*answer)(const Call&), Operation operation) {
        site.add({.method = method,
                  .pattern = "/v1/guest" + ending,
                  .access = Endpoint::Access::Public,
                  .bodyLimit = publicBodyLimit,
                  .operation = std::move(operation),
                  .handler = refusing(std::bind_front(answer, desk))});
    };
    const auto* table = &joinedShape<GuestTable, MenuVersion>();
    const auto* request = &shapeOf<GuestRequest>();
    add("GET", "", &GuestDesk::show,
        {.id = "show_guest_table",
         .summary = "A table as its guests see it. The bearer token is their link's or their tablet's",
         .parameters = parametersOf(shapeOf<SeenVisit>()),
         .reply = table});
    add("GET", "/menu", &GuestDesk::showMenu,
        {.id = "show_guest_menu",
         .summary = "The menu at the guests' table",
         .reply = &shapeOf<PublicMenu>()});
    add("POST", "/rounds", &GuestDesk::order,
        {.id = "order_guest_round", .summary = "Orders a round as a guest", .body = request, .reply = table});
    add("POST", "/call", &GuestDesk::summon<CallWaiter>,
        {.id = "call_waiter_as_guest", .summary = "Calls a waiter", .body = request, .reply = table});
    add("POST", "/bill-request", &GuestDesk::summon<AskForBill>,
        {.id = "ask_for_bill_as_guest", .summary = "Asks for the bill", .body = request, .reply = table});
    add("POST", "/tablets", &GuestDesk::pair,
        {.id = "pair_tablet",
         .summary = "Spends a table's code on a tablet's token",
         .body = &shapeOf<RedeemTabletCode>(),
         .reply = &shapeOf<GuestToken>()});
}

} // namespace tiffin::net::pages
