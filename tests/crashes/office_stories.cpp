#include "protocol/alerts.h"
#include "protocol/city_details.h"
#include "protocol/credentials.h"
#include "protocol/directory.h"
#include "protocol/nightly_check.h"
#include "protocol/own_password.h"
#include "protocol/points.h"
#include "protocol/sharing.h"
#include "protocol/tables.h"
#include "protocol/webhooks.h"
#include "protocol/zones.h"
#include "tests/crashes/gauntlet.h"

namespace tiffin::test {
namespace {

void accountsAreKept(Gauntlet& town)
{
    const auto admin = Actor::administrator();
    const auto dev = town.run(admin, AddAccount{AccountKind::Dispatcher, "Dev", "dev"}).id;
    town.run(admin, EditAccount{.accountId = dev, .name = "Dev Patel"});
    const auto hash = hashPassword("a long enough secret").value();
    town.run(admin, StorePassword{dev, hash});
    const auto laptop = town.run(Actor::system(), AdmitLogin{dev, hash, "Laptop"}).keyId;
    town.run(Actor::system(),
             ReplacePassword{dev, hash, hashPassword("another long secret").value(), laptop});
    town.run(admin, RevokeKey{town.run(admin, IssueKey{dev, "Script"}).id});
    const auto code = town.run(admin, IssuePairingCode{dev}).code;
    town.run(Actor::system(), RedeemPairingCode{pairingCodeHash(code), "Tablet"});
    town.run(admin, PairCourier{town.addCourier(100_m)});
    town.run(admin, PairRestaurant{town.restaurant()});
    town.run(admin, RemoveAccount{dev});
    town.run(Actor::system(), SaveSharing{{.shared = true, .publicUrl = "https://desk.example"}});
}

void theDirectoryIsKept(Gauntlet& town)
{
    const auto admin = Actor::administrator();
    town.run(admin, ChangeSettings{{.offerLifetime = 45s}});
    town.run(admin, EditCity{.name = "Poona"});
    const auto cafe =
        town.run(admin, AddRestaurant{.name = "Cafe Goodluck",
                                      .location = town.locationOf({500, 0}),
                                      .menu = {{.name = "Bun maska", .price = town.money("60.00")}}})
            .id;
    town.run(admin, EditRestaurant{.restaurantId = cafe, .openingHours = "Mo-Su 19:10-23:00"});
    town.run(admin, SetPointRules{{.checkIn = {30, 30}}});
    town.run(Actor::restaurant(cafe), CheckIn{cafe});
    town.run(admin, ReportTask{town.restaurant(), PointTask::MenuUpdate, "2026-03-06"});
    town.run(admin, RemoveRestaurant{cafe});
    const auto asha = town.run(admin, AddCustomer{"Asha Rao", "+91 98765 43210"}).id;
    town.run(admin, EditCustomer{.customerId = asha, .note = "Ring twice"});
    const GivenTable couriers{TableKind::Couriers,
                              {Column::Name, Column::Phone},
                              {{2, {"Ravi", "9876500001"}}, {3, {"Meera", "9876500002"}}}};
    town.run(admin, PreviewImport{couriers});
    town.run(admin, ImportTable{couriers});
}

void zonesAndConditionsAreSet(Gauntlet& town)
{
    const auto priya = Actor::dispatcher("Priya");
    const auto zoneAt = [&](const char* name, double east) {
        return ZoneDraft{name,
                         {{town.locationOf({east, 0}), town.locationOf({east + 900, 0}),
                           town.locationOf({east + 900, 900}), town.locationOf({east, 900})}}};
    };
    const auto camp = town.run(priya, SaveZone{.zone = zoneAt("Camp", 0)}).id;
    town.run(priya, ImportZones{{zoneAt("Deccan", -1000)}});
    town.run(priya, PauseZone{camp, town.now() + 1h});
    town.run(priya, RemoveZone{camp});
    const SetCondition rain{.label = "Rain", .extra = 10min, .until = town.now() + 1h};
    const auto condition = town.run(priya, rain).id;
    town.run(priya, ExtendCondition{condition, town.now() + 2h});
    town.run(priya, LiftCondition{condition});
    town.must(priya, rain);
    town.fire(TimerKind::ConditionEnd);
}

void alertsAreMarkedAndTheNightIsChecked(Gauntlet& town)
{
    const auto priya = Actor::dispatcher("Priya");
    town.placeOrder();
    town.skip(4min);
    town.advance(10s);
    const auto alert = town.must(priya, ListAlerts{}).items.at(0).key;
    town.run(priya, ClaimAlert{alert});
    town.run(priya, SnoozeAlert{alert});
    town.run(Actor::system(), ClearAlertMarks{{town.newest<AlertMark>().id}, town.now()});
    town.run(Actor::administrator(), AskForCheck{});
    town.run(Actor::system(), FinishCheck{town.run(Actor::system(), BeginCheck{}).startedAt.value()});
    town.fire(TimerKind::DailyUpkeep);
}

void aWebhookIsServed(Gauntlet& town)
{
    const auto admin = Actor::administrator();
    const auto webhook = town.run(admin, AddWebhook{"https://shop.example/hook"}).id;
    town.run(admin, EditWebhook{.webhookId = webhook, .description = "The shop"});
    town.run(admin, TestWebhook{webhook});
    const auto cursor = town.must(Actor::system(), SurveyWebhooks{}).at(0).cursor;
    town.run(Actor::system(), QueueDeliveries{cursor, cursor + 1, {{cursor + 1, "order.placed", "{}"}}});
    const auto posting = town.run(Actor::system(), ExchangeDeliveries{webhook, {}, 1}).at(0);
    town.run(Actor::system(), ExchangeDeliveries{webhook, {{posting.deliveryId, posting.attempt, 200}}});
    town.run(admin, RemoveWebhook{webhook});
}

} // namespace

Stories officeStories()
{
    return {{"accounts are kept", accountsAreKept},
            {"the directory is kept", theDirectoryIsKept},
            {"zones and conditions are set", zonesAndConditionsAreSet},
            {"alerts are marked and the night is checked", alertsAreMarkedAndTheNightIsChecked},
            {"a webhook is served", aWebhookIsServed}};
}

} // namespace tiffin::test
