#include "tests/promises/full_workspace.h"

#include "formats/packed_map.h"
#include "protocol/alerts.h"
#include "protocol/billing.h"
#include "protocol/cooking.h"
#include "protocol/counter.h"
#include "protocol/credentials.h"
#include "protocol/dining.h"
#include "protocol/directory.h"
#include "protocol/guests.h"
#include "protocol/interventions.h"
#include "protocol/nightly_check.h"
#include "protocol/pay.h"
#include "protocol/points.h"
#include "protocol/printing.h"
#include "protocol/reviews.h"
#include "protocol/sharing.h"
#include "protocol/shifts.h"
#include "protocol/tracking.h"
#include "protocol/webhooks.h"
#include "protocol/zones.h"
#include "service/street_maps.h"
#include "shards/directory.h"
#include "store/migrations.h"
#include "tests/promises/records.h"
#include "tests/setup/made_up_region.h"
#include "tests/shards/country.h"
#include "tests/support/town.h"
#include "workspaces/backing_up.h"
#include "workspaces/city_upkeep.h"
#include "workspaces/restoring.h"

namespace tiffin::test {
namespace {

class TwoEvenings {
public:
    FullWorkspace write(const QString& home)
    {
        const auto connection = kept(store::open(m_town.database().location(), store::IfMissing::Refuse));
        kept(service::changeStreetMap(*connection, m_town.view().city(), formats::packMap(*m_map),
                                      m_town.now()));
        openUp();
        letPeopleIn();
        deliverAndReview();
        failADelivery();
        serveATable();
        payTheCourier();
        m_town.skip(24h);
        m_town.advance(20s);
        while (kept(shards::updateDirectory(*connection, *connection, m_town.view().city().id))) {
        }
        leaveWorkUnderWay();
        m_town.restart();
        leaveLooseEnds();
        askAboutTheRest();
        kept(kept(store::BackupDraft::of(*connection, home))
                 ->publish({}, store::BackupDraft::IfTaken::Refuse));
        return {m_town.now(), m_questions};
    }

private:
    template <Message M>
    typename M::Reply admin(M message)
    {
        return m_town.must(Actor::administrator(), std::move(message));
    }
    template <Message M>
    typename M::Reply desk(M message)
    {
        return m_town.must(Actor::dispatcher("Priya"), std::move(message));
    }
    template <Message M>
    typename M::Reply staff(M message)
    {
        return m_town.must(m_town.staff(), std::move(message));
    }
    void ask(const QString& target, const QString& key = {})
    {
        m_questions << "GET " + target + u' ' + (key.isEmpty() ? m_key : key);
    }
    void markMoment() { m_questions << "moment " + QString::number(m_town.now().time_since_epoch().count()); }
    static QString numberOf(auto id) { return QString::number(id.value); }

    void openUp()
    {
        std::vector<GeoPoint> ring;
        for (const geo::Point corner : {geo::Point{-2000, -2000}, {2000, -2000}, {2000, 2000}, {-2000, 2000}})
            ring.push_back(m_town.locationOf(corner));
        desk(SaveZone{.zone = {"Old town", {ring}, m_town.money("20.00")}});
        admin(EditRestaurant{.restaurantId = m_town.restaurant(), .openingHours = "Mo-Su 00:00-24:00"});
        m_printer = staff(SavePrinter{.restaurantId = m_town.restaurant(),
                                      .name = "Pass",
                                      .host = "printer.invalid",
                                      .receipts = true})
                        .id;
        const auto station = *m_town.view().rows<Station>().begin();
        staff(EditStation{station.id, station.name, StationMode::Screen, m_printer});
        staff(ChangeFloorPlan{m_town.restaurant(), {{.name = "1"}, {.name = "2", .spot = {.x = 8}}}});
        // The search's index is written sixty at a time.
        for (int number = 100; number < 162; ++number)
            admin(AddCustomer{"ग्राहक " + QString::number(number), "9123456" + QString::number(number)});
        m_ravi = m_town.addCourier(100_m, "Ravi");
        desk(PlanShift{m_ravi, m_town.now() + 72h, m_town.now() + 76h});
        m_town.must(Actor::system(), SaveSharing{{.port = 8471}});
    }

    void letPeopleIn()
    {
        const auto owner =
            admin(AddAccount{.kind = AccountKind::Administrator, .name = "Owner", .login = "owner"});
        m_key = admin(IssueKey{owner.id, "Laptop"}).key;
        const QString password = "a full tiffin carrier";
        admin(StorePassword{owner.id, kept(hashPassword(password))});
        m_questions << "sign-in owner " + password;
        const auto phone = admin(PairCourier{m_ravi});
        ask("/v1/me", admin(IssueKey{phone.accountId, "Phone"}).key);
        m_questions << "open /v1/positions?id=" + admin(SetTracker{m_ravi}).deviceId;
    }

    OrderId pickUp(const PlaceOrder& draft)
    {
        const auto order = m_town.addAcceptedOrder(draft);
        m_town.assign({order}, m_ravi);
        m_town.advance(10s);
        markMoment();
        kept(m_town.move(Actor::courier(m_ravi), order, Status::PickedUp));
        m_town.moveCourier(m_ravi, {0, 400});
        m_town.skip(6min);
        return order;
    }

    void deliverAndReview()
    {
        for (const int rating : {5, 1}) {
            auto draft = m_town.draftOrder({0, 400});
            draft.payment = Payment::CashDue;
            draft.notes = "Ring twice";
            const auto order = pickUp(draft);
            m_town.must(Actor::courier(m_ravi), ProveDelivery{order, {}, "\xff\xd8\xff a blue door"});
            m_town.must(Actor::customer(m_town.order(order).customerId),
                        ReviewOrder{order, rating, "Still warm"});
            ask("/v1/orders/" + numberOf(order) + "/proof");
            ask("/v1/orders/" + numberOf(order));
            if (rating == 1) {
                desk(RemoveReview{order});
                desk(RefundOrder{order, m_town.money("50.00")});
            }
        }
    }

    void failADelivery()
    {
        const auto order = pickUp(m_town.draftOrder({300, 0}));
        desk(ReturnOrders{{{order, m_town.order(order).version}}, EndReason::CustomerAbsent, "Nobody in"});
        desk(MessageCouriers{{m_ravi}, {}, "Take it back, please"});
        for (const auto& trip :
             std::vector(m_town.view().rows<SideTrip>().begin(), m_town.view().rows<SideTrip>().end()))
            desk(FinishSideTrip{trip.id});
        ask("/v1/orders/" + numberOf(order) + "/interventions");
    }

    VisitId seatAndOrder()
    {
        const auto visit = staff(SeatParty{m_town.view().rows<DiningTable>().begin()->id}).id;
        staff(EditVisit{.visitId = visit, .notes = "A birthday"});
        staff(AddRound{visit, {{m_town.dish("Seekh kebab"), 2}}});
        return visit;
    }

    void serveATable()
    {
        const auto bill = staff(MakeBill{.visitId = seatAndOrder(), .serveRest = true});
        staff(PayPart{.billId = bill.id, .version = bill.version});
        staff(RefundBill{bill.id, m_town.money("10.00")});
        staff(MarkTableReady{m_town.view().rows<DiningTable>().begin()->id});
        const auto manager = admin(
            AddAccount{.kind = AccountKind::Manager, .name = "Meera", .restaurantId = m_town.restaurant()});
        ask("/v1/bills/" + numberOf(bill.id), admin(IssueKey{manager.id, "Till"}).key);
    }

    void payTheCourier()
    {
        desk(SettleCourier{m_ravi, desk(ListBalances{m_ravi}).at(0).lastEntry});
        desk(CorrectLedger{.courierId = m_ravi, .amount = m_town.money("15.00"), .reason = "A puncture"});
        desk(EndShift{m_ravi});
    }

    void leaveWorkUnderWay()
    {
        admin(EditDish{.dishId = m_town.dish("Mango lassi"), .stock = 1});
        auto greedy = m_town.draftOrder({0, 400});
        greedy.lines = {{m_town.dish("Mango lassi"), 2}};
        std::ignore = m_town.send(Actor::customer(), greedy);
        seatAndOrder();
        const auto table = m_town.view().rows<DiningTable>().begin()->id;
        m_town.must(Actor::system(), RedeemTabletCode{staff(IssueTabletCode{table}).code});
        staff(IssueTabletCode{table});
        staff(BookTable{.restaurantId = m_town.restaurant(), .startsAt = m_town.now() + 2h, .name = "Rao"});
        const auto voice = admin(AddCourier{"Sunil"}).id;
        desk(StartShift{.courierId = voice, .byVoice = true, .place = m_town.locationOf({1900, 1900})});
        desk(SetCondition{.extra = 5min, .until = m_town.now() + 1h});

        // It waits long enough to raise an alert, and its timer is still to fire.
        m_town.placeOrder({0, 500});
        m_town.skip(4min);
        m_town.advance(10s);
        desk(ClaimAlert{desk(ListAlerts{}).items.at(0).key});
        desk(StartShift{m_ravi});
        m_questions << "open /v1/tracking/" + staff(GetTrackingToken{m_town.addReadyOrder({0, 400})}).token;
        m_town.advance(16s);
        markMoment();
    }

    /// What the engine's next beat would tidy away.
    void leaveLooseEnds()
    {
        kept(m_town.move(Actor::dispatcher(), m_town.placeOrder({0, 300}), Status::Cancelled));
        desk(ReportTask{m_town.restaurant(), PointTask::MenuUpdate, "2026-03-06"});
        staff(PrintReport{m_town.restaurant(), {"Closing", {{SlipStyle::Bold, "Sales", "12.00"}}}});
        admin(AskForCheck{});
        admin(EraseCustomer{{2}});
        admin(PairRestaurant{m_town.restaurant()});
        const auto webhook = admin(AddWebhook{"https://shop.invalid/hook", "The shop"}).id;
        admin(TestWebhook{webhook});
        admin(EditWebhook{.webhookId = webhook, .enabled = false});
    }

    void askAboutTheRest()
    {
        const auto restaurant = "/v1/restaurants/" + numberOf(m_town.restaurant());
        for (const QString target : {"/v1/me", "/v1/accounts", "/v1/settings", "/v1/zones", "/v1/webhooks",
                                     "/v1/settlements", "/v1/balances", "/v1/customers?limit=3",
                                     "/v1/search?text=9123456107", "/v1/boards", "/v1/exports/orders"})
            ask(target);
        for (const auto* part : {"", "/menu", "/reviews", "/points/entries"})
            ask(restaurant + part);
        m_questions += {"live", "log", "map", "report 2026-03-06"};
    }

    std::shared_ptr<const geo::StreetMap> m_map = millbrookMap();
    Town m_town{{}, m_map};
    QString m_key;
    CourierId m_ravi;
    PrinterId m_printer;
    QStringList m_questions;
};

} // namespace

FullWorkspace writeFullWorkspace(const QString& folder)
{
    const auto home = folder + "/home.db";
    const auto shard = folder + "/shard.db";
    auto written = TwoEvenings().write(home);
    Country(home).found("Goa", shard);
    const auto backup = kept(workspaces::takeBackup({shard}));
    kept(workspaces::restoreBackup({backup.file, shard}));
    kept(workspaces::stopCity(home, CityId{2}, 1min));
    return written;
}

} // namespace tiffin::test
