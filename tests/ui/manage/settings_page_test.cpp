#include "catalog/cities.h"
#include "protocol/city_details.h"
#include "protocol/json.h"
#include "shards/ownership.h"
#include "store/migrations.h"
#include "tests/support/suite.h"
#include "tests/ui/manage/keeper.h"

#include <QComboBox>

namespace tiffin::test {

class SettingsPageTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingHasAField()
    {
        Town town;
        Keeper keeper(town);
        keeper.click("settingsSection");
        QStringList fields{"dispatch", "pay", "alerts"};
        for (const auto* widget : keeper.window.findChildren<QWidget*>())
            fields << widget->objectName().toLower();
        const auto expect = [&](const std::string& name, const auto&) {
            QVERIFY2(fields.contains(QString::fromStdString(name).remove('_')), name.c_str());
        };
        const CitySettings settings;
        forEachField(settings, expect);
        forEachField(settings.dispatch, expect);
        forEachField(settings.pay, expect);
        forEachField(settings.alerts, expect);
    }

    void savingChangesOnlyWhatWasEdited()
    {
        Town town({.escalateEvery = 90s});
        Keeper keeper(town);
        keeper.click("settingsSection");
        QVERIFY(!keeper.widget("saveSettings").isEnabled());
        keeper.fill("deliveryFee", "39,50");
        keeper.fill("acceptWithin", "0");
        keeper.fill("batchDelay", "6");
        keeper.fill("holidays", "12-25; 2027-03-26");
        keeper.click("offers");
        keeper.click("matching");
        keeper.click("suggest_only");
        keeper.fill("perKilometre", "8,50");
        keeper.fill("stationaryAfter", "7");
        auto wanted = town.view().city().settings;
        wanted.offerLifetime = 45s;
        town.must(Actor::administrator(), ChangeSettings{wanted});
        keeper.look();
        keeper.click("saveSettings");

        wanted.deliveryFee = town.money("39.50");
        wanted.acceptWithin.reset();
        wanted.dispatch.batchDelay = 6min;
        wanted.holidays = {"12-25", "2027-03-26"};
        wanted.offers = false;
        wanted.dispatchMode = DispatchMode::SuggestOnly;
        wanted.pay.perKilometre = town.money("8.50");
        wanted.alerts.stationaryAfter = 7min;
        wanted.dispatch.policy = Policy::Matching;
        QCOMPARE(json::encode(town.view().city().settings), json::encode(wanted));
        QCOMPARE(keeper.widget("offerLifetime").property("value"), 45);
    }

    void aMistakeSavesNothing()
    {
        Town town;
        Keeper keeper(town);
        keeper.click("settingsSection");
        keeper.fill("deliveryFee", "40");
        keeper.fill("holidays", "Diwali");
        keeper.click("saveSettings");
        TIFFIN_READS(keeper, "Diwali");
        QCOMPARE(town.view().city().settings.deliveryFee, Money());
        keeper.click("discardSettings");
        QCOMPARE(keeper.widget("holidays").property("text"), "");
    }

    void aCityThatWasFoundedWrongIsCorrected()
    {
        Town town;
        town.addAcceptedOrder();
        const auto currency = town.view().city().currency;
        Keeper keeper(town);
        keeper.click("settingsSection");
        keeper.click("editCity");
        keeper.fill("cityName", " Helsinki ");
        auto& country = dynamic_cast<QComboBox&>(keeper.widget("country"));
        country.setCurrentIndex(country.findData("FI"));
        dynamic_cast<QComboBox&>(keeper.widget("timeZone")).setCurrentText("Europe/Helsinki");
        keeper.keepPicture("city");
        keeper.click("confirm");

        QVERIFY(!keeper.dialog());
        QCOMPARE(keeper.widget("cityOnShow").property("text"), "Helsinki");
        QVERIFY(keeper.window.windowTitle().startsWith("Helsinki"));
        TIFFIN_READS(keeper, "Europe/Helsinki");
        QCOMPARE(town.view().city().currency, currency);
        QCOMPARE(town.must(Actor::administrator(), AddCourier{"Aino", "040 1234567"}).phone, "+358401234567");
    }

    void aCityKeepsItsDetailsIfOneIsWrong()
    {
        Town town;
        const auto before = json::encode(town.view().city());
        for (const auto& edit : {EditCity{.name = " "}, EditCity{.name = "Wien", .timeZone = "Vienna"},
                                 EditCity{.name = "Wien", .country = "XX"}})
            QCOMPARE(town.send(Actor::administrator(), edit).error().code, ErrorCode::Invalid);
        QVERIFY(!town.send(Actor::dispatcher(), EditCity{.name = "Wien"}));
        QCOMPARE(json::encode(town.view().city()), before);
    }

    void aCityIsRenamedOnlyAtHomeAndToAFreeName()
    {
        Town town;
        const auto connection = store::open(town.database().location(), store::IfMissing::Refuse).value();
        const auto write = [&](const std::function<void()>& work) {
            QVERIFY(store::transact(*connection, store::Access::Write, work));
        };
        const auto admin = Actor::administrator();
        auto other = town.view().city();
        other.name = "Nashik";
        write([&] { catalog::addCity(*connection, other); });
        QCOMPARE(town.send(admin, EditCity{.name = "nashik"}).error().code, ErrorCode::Conflict);

        write([&] { shards::setOwner(*connection, shards::Owner{"1", "home.db"}); });
        QCOMPARE(town.send(admin, EditCity{.name = "Poona"}).error().code, ErrorCode::Conflict);
        town.must(admin, EditCity{.timeZone = "Asia/Dubai"});
        QCOMPARE(town.view().city().timeZone, "Asia/Dubai");
    }

    void thePayPageSaysWhyNothingIsEarned()
    {
        Town town;
        Keeper keeper(town);
        keeper.press(Qt::Key_2, Qt::ControlModifier);
        keeper.click("paySection");
        QTRY_VERIFY_WITH_TIMEOUT((keeper.look(), keeper.read().contains("until rates are set")), 30'000);
        keeper.click("shiftsSection");
        town.must(Actor::administrator(), ChangeSettings{{.pay = {.perTrip = town.money("20")}}});
        keeper.click("paySection");
        QTRY_VERIFY_WITH_TIMEOUT((keeper.look(), !keeper.read().contains("until rates are set")), 30'000);
    }

    void theAppCanAddASection()
    {
        Town town;
        Keeper keeper(town);
        keeper.window.addSection({"extra", "Extra", ui::Icon::Key, [] { return new QLabel("More here"); }});
        keeper.press(Qt::Key_1, Qt::ControlModifier);
        keeper.window.showSection("extra");
        TIFFIN_READS(keeper, "More here");
    }
};

TIFFIN_TEST(SettingsPageTest)

} // namespace tiffin::test

#include "settings_page_test.moc"
