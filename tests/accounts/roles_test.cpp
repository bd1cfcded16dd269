#include "geo/plane_travel.h"
#include "net/api/assembly.h"
#include "protocol/dining.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "tests/accounts/sample_calls.h"
#include "tests/accounts/staff.h"
#include "tests/net/served_town.h"
#include "workflows/workflows.h"

#include <QJsonDocument>

namespace tiffin::test {
namespace {

// What each role reaches, by the routes' ids. A new route that lets one of them in fails the test until it is
// written here.
const QString everyone = "follow_events follow_live_view get_identity get_street_map get_order "
                         "get_packing_list get_public_address "
                         "get_restaurant list_orders list_restaurants move_order sign_out ";
const QString delivering = everyone +
                           "answer_offer end_shift grab_order list_couriers prove_delivery report_arrival "
                           "end_break list_balances list_entries list_shifts start_break "
                           "acknowledge_message finish_side_trip "
                           "set_tracker start_shift ";
const QString courierReach = delivering + "report_own_position ";
const QString printing = "claim_print_job clear_printer get_job_slip get_ticket_slip print_tickets "
                         "report_printer_fault settle_print_job ";
const QString restaurantStaff =
    everyone + printing + "push_back_order serve_items list_menu remake_tickets rush_tickets sell_out ";
const QString cooking = "set_busy acknowledge_changes pack_tickets recall_tickets "
                        "acknowledge_voids finish_tickets pause_restaurant start_tickets take_next_ticket ";
const QString waiting = "get_bill make_bill pay_part preview_bill split_bill "
                        "get_bill_slip get_receipt_slip print_bill print_receipt get_guest_token "
                        "issue_tablet_code list_tablets revoke_tablet "
                        "add_round answer_call ask_for_bill book_table call_waiter cancel_booking "
                        "cancel_item edit_visit end_visit fire_course get_visit hold_course join_table "
                        "mark_table_ready move_item move_party release_table remake_item seat_party "
                        "change_password get_order_record get_tracking_token list_reviews look_up_customer "
                        "check_in get_board_view get_points list_point_entries list_reviewed_orders "
                        "place_order quote_order search ";
const QString managerReach =
    restaurantStaff + cooking + waiting +
    "adjust_line arrange_menu list_ended_orders list_orders_with_dish refund_order rename_category "
    "comp_item correct_payment get_closing_report list_paid_bills refund_bill reopen_bill undo_payment "
    "get_report list_report_orders "
    "print_report remove_printer save_printer test_printer "
    "add_station edit_station remove_station set_pacing "
    "change_floor_plan add_dish edit_dish edit_restaurant export_table import_table "
    "preview_import remove_dish ";
const QString dispatcherReach =
    managerReach +
    "answer_offer assign_order assign_trip add_customer edit_customer end_shift "
    "get_customer_history get_dispatch_history get_metrics "
    "get_order_figures get_proof list_briefings list_couriers list_customers "
    "list_decisions list_removed list_servers mark_read_out "
    "place_courier preview_override rank_couriers "
    "release_orders report_arrival start_shift suggest_waiting trace_path "
    "acknowledge_message approve_trip edit_order finish_side_trip get_order_interventions hand_over_load "
    "list_courier_messages list_proposed_trips message_couriers preview_edit preview_hand_over "
    "preview_relief preview_resend "
    "preview_return rank_regrouping rank_takers relieve_courier resend_order return_orders set_dispatch_mode "
    "get_past_day list_past_days "
    "edit_review list_board_rows list_boards remove_review report_task set_point_rules "
    "claim_alert list_alerts snooze_alert "
    "get_moment get_order_story list_late_orders "
    "extend_condition get_heat_map get_planner_cells import_zones lift_condition "
    "list_conditions list_recent_offers list_zones pause_zone remove_zone "
    "save_zone set_condition "
    "cancel_shift correct_ledger dedicate_courier end_break get_profiles list_balances list_entries "
    "list_settlements list_shifts plan_shift pool_orders set_bonus set_vehicle settle_courier start_break "
    "unassign_orders undo_override ";
const QString integrationReach =
    dispatcherReach + delivering +
    "add_courier add_restaurant edit_courier remove_courier remove_tracker review_order ";

/// Two restaurants, each with an order on offer to a courier of its own. Nothing of the second pair's may
/// reach the first's keys.
class TwoHouses : public ServedTown {
public:
    static constexpr std::array secrets{"Dosa Corner", "Zubin", "Xenia", "Hidden Lane"};

    TwoHouses()
    {
        ravi = addCourier(200_m, "Ravi");
        own = subjectsOf(restaurant(), ravi, draftOrder());
        const auto other = addRestaurant("Dosa Corner", {9000, 0});
        auto order = draftOrder({9000, 500}, other);
        order.customer = {"Xenia", "+919811122233"};
        order.dropoff->address = "7 Hidden Lane";
        foreign = subjectsOf(other, addCourier(9200_m, "Zubin"), order);
    }

    /// Those that need a key, with the ones that end something last.
    std::vector<net::Endpoint> keyedRoutes()
    {
        auto routes = site().endpoints();
        std::erase_if(routes,
                      [](const auto& route) { return route.access == net::Endpoint::Access::Public; });
        std::ranges::stable_sort(routes, {}, [](const auto& route) {
            if (route.pattern.endsWith("/sign-out"))
                return 3;
            return route.pattern.endsWith("/removal") ? 2 : static_cast<int>(route.pattern.endsWith("/end"));
        });
        return routes;
    }

    QByteArray keyOfRole(AccountKind kind, bool confined)
    {
        if (kind == AccountKind::Courier) {
            own["to"] = foreign["to"] = "picked_up";
            return keyFor(ravi);
        }
        return keyFor(kind, confined ? std::optional(restaurant()) : std::nullopt);
    }

    CourierId ravi;
    Subjects own;
    Subjects foreign;

private:
    Subjects subjectsOf(RestaurantId restaurant, CourierId courier, const PlaceOrder& draft)
    {
        const auto order = addAcceptedOrder(draft);
        const auto ticket = ticketsOf(order).at(0);
        must(Actor::planner(), draftTrip({order}, courier));
        const auto offer = std::ranges::find(view().offers(), courier, &Offer::courierId);
        const auto spare = addStaff(*this, AccountKind::Dispatcher, "Spare");
        const auto staff = Actor::restaurant(restaurant);
        must(staff, ChangeFloorPlan{restaurant, {{.name = "1"}}});
        const auto booking =
            must(staff,
                 BookTable{.restaurantId = restaurant, .startsAt = now() + 3h, .name = draft.customer.name});
        const auto visit = must(staff, SeatParty{booking.tableId});
        const auto id = [](auto typed) { return qint64(typed.value); };
        return {{"restaurant_id", id(restaurant)},
                {"courier_id", id(courier)},
                {"table_id", id(booking.tableId)},
                {"booking_id", id(booking.id)},
                {"visit_id", id(visit.id)},
                {"to_visit_id", id(visit.id)},
                {"order_id", id(order)},
                {"order_ids", QJsonArray{id(order)}},
                {"offer_id", id(offer->id)},
                {"customer_id", id(view().orders().at(order).customerId)},
                {"dish_id", id(ticket.dishId)},
                {"station_id", id(ticket.stationId)},
                {"ticket_ids", QJsonArray{id(ticket.id)}},
                {"account_id", id(spare.id)},
                {"key_id", id(must(admin, IssueKey{spare.id}).id)},
                {"phone", draft.customer.phone},
                {"lines", QJsonArray{QJsonObject{{"item_id", id(ticket.dishId)}, {"quantity", 1}}}},
                {"from", "accepted"},
                {"to", "preparing"}};
    }
};

/// The reply, with a live stream's opening for its body.
HttpReply answerTo(HttpConnection& connection, const HttpRequest& request)
{
    auto reply = connection.call(request);
    if (reply.status == 200 && request.target.startsWith("/v1/live"))
        reply.body = QJsonDocument(connection.nextEvent("snapshot").data).toJson();
    return reply;
}

QString secretsIn(const HttpReply& reply)
{
    QString found;
    for (const auto* secret : TwoHouses::secrets)
        found += reply.body.contains(secret) ? secret : "";
    return found;
}

/// A 400 elsewhere would mean that the call never came to the question of whose it is.
bool isTurnedAway(const net::Endpoint& route, const HttpReply& reply)
{
    if (route.operation.id == "preview_import")
        return reply.body.contains("A restaurant can import only for itself.") || reply.status == 403;
    if (route.operation.id == "import_table")
        return reply.detail().startsWith("Nothing was imported.") || reply.status == 403;
    return reply.status == 403 || reply.status == 404 || reply.status == 409;
}

QString listed(const QSet<QString>& ids)
{
    auto list = ids.values();
    list.sort();
    return list.join(u' ');
}

} // namespace

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteAsEveryRole_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<bool>("confined");
        QTest::addColumn<QString>("reach");
        const auto row = [](const char* name, AccountKind kind, bool confined, const QString& reach) {
            QTest::newRow(name) << static_cast<int>(kind) << confined << reach;
        };
        row("administrator", AccountKind::Administrator, false, {});
        row("integration", AccountKind::Integration, false, integrationReach);
        row("dispatcher", AccountKind::Dispatcher, false, dispatcherReach);
        row("one restaurant's integration", AccountKind::Integration, true, managerReach);
        row("manager", AccountKind::Manager, true, managerReach);
        row("waiter", AccountKind::Waiter, true, restaurantStaff + waiting);
        row("kitchen screen", AccountKind::KitchenScreen, true, restaurantStaff + cooking);
        row("courier", AccountKind::Courier, true, courierReach);
    }

    void everyRouteAsEveryRole()
    {
        QFETCH(int, kind);
        QFETCH(bool, confined);
        QFETCH(QString, reach);
        TwoHouses town;
        const auto key = town.keyOfRole(static_cast<AccountKind>(kind), confined);
        const auto ids = reach.split(u' ', Qt::SkipEmptyParts);
        QSet<QString> expected(ids.begin(), ids.end());
        QSet<QString> reached;
        for (const auto& route : town.keyedRoutes()) {
            const auto reply = answerTo(*town.connect(), sampleCall(route, town.own, key).request);
            QVERIFY2(reply.status >= 200 && reply.status < 500 && reply.status != 401,
                     route.pattern + ": " + reply.body);
            QVERIFY2(!confined || secretsIn(reply).isEmpty(), route.pattern + ": " + reply.body);
            if (reply.status != 403)
                reached += route.operation.id;
            if (reach.isEmpty() && route.operation.id != "report_own_position")
                expected += route.operation.id;
        }
        QVERIFY2(reached == expected, qPrintable("reached " + listed(reached - expected) + "; refused " +
                                                 listed(expected - reached)));
    }

    void noRouteServesAnothersIds_data() { everyRouteAsEveryRole_data(); }

    void noRouteServesAnothersIds()
    {
        QFETCH(int, kind);
        QFETCH(bool, confined);
        if (!confined)
            return;
        TwoHouses town;
        const auto key = town.keyOfRole(static_cast<AccountKind>(kind), true);
        QString faults;
        for (const auto& route : town.keyedRoutes()) {
            const auto [request, namesAnother] = sampleCall(route, town.foreign, key);
            const auto sequence = town.view().sequence();
            const auto reply = answerTo(*town.connect(), request);
            if (!secretsIn(reply).isEmpty() ||
                (namesAnother && (!isTurnedAway(route, reply) || town.view().sequence() != sequence)))
                faults += route.operation.id + ": " + reply.body.left(200) + '\n';
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void onesOwnIdDoesNotCarryAnothersIn()
    {
        TwoHouses town;
        const auto manager = town.keyFor(AccountKind::Manager);
        const auto courier = town.keyFor(town.ravi);
        const auto sequence = town.view().sequence();
        auto order = town.orderBody();
        order["lines"] = town.foreign["lines"];
        const QJsonArray tickets{town.own["ticket_ids"].toArray().first(),
                                 town.foreign["ticket_ids"].toArray().first()};
        for (const auto& reply :
             {town.post("/v1/orders", order, manager),
              town.post("/v1/tickets/finish", {{"ticket_ids", tickets}}, manager),
              town.post(pathOf("/v1/couriers/", town.ravi, "/arrival"),
                        {{"order_id", town.foreign["order_id"]}}, courier),
              town.post("/v1/tickets/finish", {{"ticket_ids", town.foreign["ticket_ids"]}}, manager,
                        {{"Tiffin-Actor", "restaurant:2"}})}) {
            QVERIFY2(reply.status >= 400 && reply.status < 500, reply.body);
            QCOMPARE(secretsIn(reply), "");
        }
        QCOMPARE(town.view().sequence(), sequence);
    }

    void noKeyOpensOnlyThePublicRoutes()
    {
        TwoHouses town;
        QSet<QString> open;
        for (const auto& route : town.site().endpoints()) {
            if (route.access == net::Endpoint::Access::Public)
                open += route.pattern;
        }
        open.removeIf([](const QString& pattern) {
            return !pattern.startsWith("/v1/") || pattern.startsWith("/v1/tracking/{token}") ||
                   pattern.startsWith("/v1/guest") || pattern.startsWith("/v1/storefront/");
        });
        QCOMPARE(listed(open), "/v1/health /v1/openapi.json /v1/pair /v1/positions /v1/sign-in");

        const auto dev = addStaff(town, AccountKind::Administrator, "Dev");
        const auto revoked = town.must(admin, IssueKey{dev.id});
        town.must(admin, RevokeKey{revoked.id});
        for (const auto& route : town.keyedRoutes()) {
            QCOMPARE(town.call(sampleCall(route, town.own, "").request).status, 401);
            const auto status = town.call(sampleCall(route, town.own, revoked.key.toLatin1()).request).status;
            QVERIFY2(status == 401 || status == 429, route.pattern);
        }
    }

    void anotherCitysAdministratorReachesNothingHere()
    {
        TwoHouses town;
        const City draft{{}, "Goa", "Asia/Kolkata", town.view().city().currency, "IN"};
        const auto goa = workflows::foundCity(*connectTo(town), draft, town.now()).value().id;
        const auto map = town.client().streetMap();
        const auto engine =
            service::Engine::start(connectTo(town), goa, town.clock(),
                                   std::make_unique<geo::PlaneTravel>(map->projection), {.name = "goa"});
        service::DirectClient client(**engine, map, "goa");
        QByteArray key;
        client.send(admin, AddAccount{AccountKind::Administrator, "Maria"});
        client.send(admin, IssueKey{AccountId{1}}, this,
                    [&](const auto& issued) { key = issued.value().key.toLatin1(); });
        QTRY_VERIFY(!key.isEmpty());
        const auto site = net::assembleSite({&town.client(), &client}, town.engine().messageTypes(), {});
        const auto listener = net::http::Listener::open({}, *site);
        const auto call = [&](const HttpRequest& request) {
            HttpConnection connection((*listener)->port());
            return answerTo(connection, request);
        };

        QCOMPARE(call({"GET", "/v1/me", QByteArray(key).replace("tiffin_2_", "tiffin_1_")}).status, 401);
        const auto sequence = town.view().sequence();
        for (const auto& route : town.keyedRoutes()) {
            const auto& subjects = town.foreign;
            auto naming = sampleCall(route, subjects, key).request;
            naming.target += "city=1";
            QCOMPARE(call(naming).status, 403);
            QCOMPARE(secretsIn(call(sampleCall(route, subjects, key).request)), "");
        }
        town.skip(0s);
        QCOMPARE(town.view().sequence(), sequence);
    }
};

TIFFIN_TEST(RolesTest)

} // namespace tiffin::test

#include "roles_test.moc"
