#include "tests/remote/far_screen.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "ui/forms/record_table.h"
#include "ui/insights/chart_card.h"
#include "ui/insights/chart_plot.h"
#include "ui/insights/headline_row.h"
#include "ui/insights/insights_view.h"
#include "ui/insights/report_choice.h"
#include "ui/insights/report_page.h"
#include "ui/widgets/toast.h"

#include <QComboBox>
#include <QDateEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>

namespace tiffin::test {

class InsightsViewTest : public QObject {
    Q_OBJECT

    static constexpr auto oddName = "=<b>Joe's</b> & %1";

    /// Spice Route has delivered an order in 20 minutes, and the other restaurant has rejected one.
    struct Evening {
        explicit Evening(Town& town)
            : courier(town.addCourier(100_m, "Meera")),
              other(town.addRestaurant(oddName, {500, 0})),
              delivered(deliver(town, 20min)),
              rejected(reject(town))
        {
        }

        OrderId deliver(Town& town, Seconds span) const
        {
            const auto order = town.addReadyOrder();
            town.assign({order}, courier);
            town.move(Actor::dispatcher(), order, Status::PickedUp).value();
            town.skip(span);
            town.move(Actor::dispatcher(), order, Status::Delivered).value();
            return order;
        }

        OrderId reject(Town& town) const
        {
            const auto order = town.placeOrder(town.draftOrder({0, 1000}, other));
            town.move(Actor::restaurant(other), order, Status::Rejected).value();
            return order;
        }

        CourierId courier;
        RestaurantId other;
        OrderId delivered;
        OrderId rejected;
    };

    static void open(Dispatcher& user, const QString& section)
    {
        user.press(Qt::Key_7, Qt::ControlModifier);
        user.click(section + "Section");
    }

    static QString figures(const Dispatcher& user)
    {
        return user.widget("headlines").accessibleDescription();
    }
    static ui::InsightsView& viewOf(const Dispatcher& user)
    {
        return *user.window.findChild<ui::InsightsView*>();
    }
    static ui::ReportPage& pageOf(const Dispatcher& user)
    {
        return dynamic_cast<ui::ReportPage&>(*viewOf(user).shownPage());
    }
    static const ui::RecordModel& listed(const Dispatcher& user)
    {
        return dynamic_cast<ui::RecordTable&>(user.widget("ordersBehind")).records();
    }

    static void choose(Dispatcher& user, ui::ReportPeriod period)
    {
        emit dynamic_cast<QComboBox&>(user.widget("period")).activated(static_cast<int>(period));
    }

    /// Gives what the page then says.
    static QString exportTo(Dispatcher& user, const QString& path, const QString& table = {})
    {
        auto* toast = pageOf(user).findChild<ui::Toast*>();
        toast->hide();
        pageOf(user).exportTo(path, table);
        user.look();
        return QTest::qWaitFor([&] { return !toast->message().isEmpty(); }, 30'000) ? toast->message()
                                                                                    : QString();
    }

private slots:
    void theOverviewFillsByItself()
    {
        Town town;
        Dispatcher user(town);
        open(user, "overview");
        TIFFIN_SAYS(user.widget("report").accessibleDescription(), "No order has ended yet today");
        const Evening evening(town);
        QTRY_VERIFY_WITH_TIMEOUT((user.look(), user.find("headlines")), 30'000);
        TIFFIN_SAYS(figures(user), "Median click to door · 20.0 min\nCancelled · 50.0%");
        QCOMPARE(dynamic_cast<ui::HeadlineRow&>(user.widget("headlines")).headlines().size(), 6U);
        QCOMPARE(pageOf(user).findChildren<ui::ChartCard*>().size(), 4);
    }

    void everyReportFitsTheWindowAndShowsCancellationsBesideDeliveryTimes()
    {
        Town town;
        const Evening evening(town);
        Dispatcher user(town);
        user.window.resize(1280, 720);
        for (const auto& kind : namesOf<ReportKind>()) {
            open(user, QString::fromStdString(std::string(kind)) + "Report");
            QCOMPARE(user.window.size(), QSize(1280, 720));
            QVERIFY(!figures(user).contains("click to door") || figures(user).contains("Cancelled"));
            for (const auto* card : pageOf(user).findChildren<ui::ChartCard*>()) {
                QStringList names;
                for (const auto& series : card->chart().series)
                    names << series.name;
                QVERIFY(!names.join(u' ').contains("click to door") || names.contains("Cancelled"));
                QVERIFY(card->mapTo(&user.window, card->rect().topRight()).x() < 1280);
            }
            savePictures(user.window, "insights-" + QString::fromStdString(std::string(kind)));
        }
    }

    void filtersCarryAcrossPagesAndTheNewestWins()
    {
        Town town;
        const Evening evening(town);
        Dispatcher user(town);
        open(user, "deliveryReport");
        user.widget("restaurant").setFocus();
        user.type("spice");
        user.press(Qt::Key_Return);
        TIFFIN_SAYS(figures(user), "Cancelled · 0.0%");
        open(user, "stagesReport");
        TIFFIN_SAYS(figures(user), "Cancelled · 0.0%");
        user.click("clearFilters");
        TIFFIN_SAYS(figures(user), "Cancelled · 50.0%");

        choose(user, ui::ReportPeriod::Today);
        choose(user, ui::ReportPeriod::Yesterday);
        QVERIFY(user.find("reportBusy"));
        user.look();
        QVERIFY(!user.find("reportBusy"));
        TIFFIN_SAYS(user.widget("report").accessibleDescription(), "No orders in this period");

        choose(user, ui::ReportPeriod::ChosenDays);
        const auto today = viewOf(user).choice().today();
        dynamic_cast<QDateEdit&>(user.widget("firstDay")).setDate(today);
        user.look();
        QCOMPARE(viewOf(user).choice().days(), (ui::DaySpan{today, today}));
        TIFFIN_SAYS(figures(user), "Last ride · 20.0 min");
    }

    void aRefusalIsShownInPlaceOfTheFigures()
    {
        Town town;
        const Evening evening(town);
        Dispatcher user(town);
        open(user, "deliveryReport");
        auto& choice = viewOf(user).choice();
        choice.setFilters({ui::ReportPeriod::ChosenDays, {choice.today().addYears(-3), choice.today()}});
        user.look();
        TIFFIN_SAYS(user.widget("report").accessibleDescription(), "could not be made");
        QVERIFY(!user.find("headlines") && !user.widget("exportReport").isEnabled());
    }

    void aPointOpensItsOrdersAndAnOrderItsTimeline()
    {
        Town town;
        const Evening evening(town);
        Dispatcher user(town);
        open(user, "deliveryReport");
        auto* plot = user.widget("spreadChart").findChild<ui::ChartPlot*>();
        plot->setFocus();
        user.press(Qt::Key_Return);
        QCOMPARE(listed(user).rowCount(), 1);
        QCOMPARE(listed(user).idAt(0), evening.delivered.value);
        TIFFIN_SAYS(user.read("orderSheet"), "Given to Meera");
        QVERIFY(user.window.selection().isEmpty());
        savePictures(user.window, "insights-orders");

        user.press(Qt::Key_Escape);
        QVERIFY(plot->hasFocus());
        auto& headlines = dynamic_cast<ui::HeadlineRow&>(user.widget("headlines"));
        QTest::mouseClick(&headlines, Qt::LeftButton, {}, headlines.boxOf(1).center());
        user.look();
        QCOMPARE(listed(user).rowCount(), 1);
        const QSignalSpy asked(&viewOf(user), &ui::InsightsView::explanationAsked);
        user.press(Qt::Key_Return);
        QCOMPARE(asked.value(0).value(0).value<OrderId>(), evening.rejected);
    }

    void aLongListOfOrdersComesAPageAtATime()
    {
        Town town;
        const Evening evening(town);
        const int pageSize = ListReportOrders().limit;
        for (int more = 0; more < pageSize; ++more)
            evening.reject(town);
        Dispatcher user(town);
        open(user, "deliveryReport");
        user.widget("reasonsChart").findChild<ui::ChartPlot*>()->setFocus();
        user.press(Qt::Key_Return);
        QCOMPARE(listed(user).rowCount(), pageSize);
        user.click("moreOrders");
        QCOMPARE(listed(user).rowCount(), pageSize + 1);
        QCOMPARE(listed(user).idAt(pageSize), evening.rejected.value);
        QVERIFY(!user.find("moreOrders"));
    }

    void aReportIsExportedAsItIsFiltered()
    {
        Town town;
        const Evening evening(town);
        Dispatcher user(town);
        const QTemporaryDir folder;
        open(user, "restaurantsReport");
        viewOf(user).choice().setFilters({.narrowing = {.restaurantId = town.restaurant()}});
        TIFFIN_SAYS(exportTo(user, folder.filePath("sales.csv")), "Saved");
        QFile file(folder.filePath("sales.csv"));
        QVERIFY(file.open(QFile::ReadOnly));
        const auto rows = QString::fromUtf8(file.readAll());
        TIFFIN_SAYS(rows, "Spice Route");
        QVERIFY(!rows.contains("Joe"));
        TIFFIN_SAYS(exportTo(user, folder.filePath("sales.xlsx")), "Saved");

        TIFFIN_SAYS(exportTo(user, folder.filePath("sales.doc")), "must end in");
        TIFFIN_SAYS(exportTo(user, folder.filePath("missing/sales.pdf")), "Cannot write");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"sales.csv", "sales.xlsx"}));
    }

    void aPdfHasItsChartsAndRunsOverPages()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        Town town;
        const Evening evening(town);
        Dispatcher user(town);
        const QTemporaryDir folder;
        open(user, "restaurantsReport");
        choose(user, ui::ReportPeriod::LastThirtyDays);
        TIFFIN_SAYS(exportTo(user, folder.filePath("report.pdf")), "Saved");
        QProcess reader;
        reader.start("pdftotext", {"-layout", folder.filePath("report.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const auto pages = QString::fromUtf8(reader.readAll()).split(u'\f');
        TIFFIN_SAYS(pages.first(), "5 Feb");
        TIFFIN_SAYS(pages.first(), "Sales: the highest");
        TIFFIN_SAYS(pages.first(), oddName);
        TIFFIN_SAYS(pages.join(u' '), "Sales, continued");
    }

    void anotherSystemFiltersAReportInTheQueryString()
    {
        ServedTown town;
        const Evening evening(town);
        const auto ask = [&](const QByteArray& query) { return town.get("/v1/reports/delivery?" + query); };
        QCOMPARE(ask("from=2026-03-06&to=2026-03-06&restaurant_id=1")["orders"], 1);
        QCOMPARE(ask("to=2026-03-05")["orders"], 0);
        QCOMPARE(ask("filter=%7B%22to%22:%222026-03-05%22%7D")["orders"], 0);
        QCOMPARE(ask("from=yesterday").status, 400);
        QCOMPARE(ask("courier_id=99").status, 404);
    }

    void aManagerSeesOnlyTheirOwnRestaurant()
    {
        ServedTown town;
        const Evening evening(town);
        FarScreen far(town, town.keyFor(AccountKind::Manager));
        Dispatcher manager(far.client, nullptr, [&] { catchUp(far.client, town); });
        open(manager, "overview");
        TIFFIN_SAYS(figures(manager), "Cancelled · 0.0%");
        QCOMPARE(dynamic_cast<ui::HeadlineRow&>(manager.widget("headlines")).headlines().size(), 6U);
        for (const auto* name : {"couriersReportSection", "fleetReportSection", "restaurant", "courier"})
            QVERIFY2(!manager.find(name), name);
        manager.widget("headlines").setFocus();
        manager.press(Qt::Key_Return);
        QCOMPARE(listed(manager).rowCount(), 1);
        TIFFIN_SAYS(manager.read("orderSheet"), "Paneer tikka");
        QVERIFY(!manager.find("explainOrder"));
        savePictures(manager.window, "insights-manager");
    }
};

TIFFIN_TEST(InsightsViewTest)

} // namespace tiffin::test

#include "insights_view_test.moc"
