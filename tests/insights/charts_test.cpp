#include "tests/support/suite.h"
#include "ui/forms/record_table.h"
#include "ui/insights/chart_card.h"
#include "ui/insights/chart_drawing.h"
#include "ui/insights/chart_plot.h"
#include "ui/insights/chart_scene.h"
#include "ui/insights/exhibits.h"
#include "ui/insights/period.h"

#include <QPushButton>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace tiffin::test {

using ui::Reading;
using Shape = ui::Series::Shape;

class ChartsTest : public QObject {
    Q_OBJECT

    static ui::Chart outcomes()
    {
        return {.title = "Orders",
                .categoryName = "Restaurant",
                .categories = {{"<b>Joe's</b>"}, {"Dosa Hut"}, {"Dosa Hut"}},
                .series = {{"Delivered",
                            Shape::Stacked,
                            ui::Tone::Good,
                            {Reading::count(6), Reading::count(0), Reading::count(3)}},
                           {"Cancelled",
                            Shape::Stacked,
                            ui::Tone::Danger,
                            {Reading::count(4), Reading::count(1), Reading()}}}};
    }

    /// The point of a category's strip that stands for a value between 0 and 10.
    static QPoint pointAt(ui::ChartPlot& plot, int category, double value)
    {
        const auto strip = plot.drawing().stripOf(category);
        return (plot.chart().sideways
                    ? QPointF(strip.left() + strip.width() * value / 10, strip.center().y())
                    : QPointF(strip.center().x(), strip.bottom() - strip.height() * value / 10))
            .toPoint();
    }

    static ui::DaySpan days(const char* first, const char* last)
    {
        return {QDate::fromString(first, Qt::ISODate), QDate::fromString(last, Qt::ISODate)};
    }

private slots:
    void initTestCase() { ui::applyTheme(ui::ThemeKind::Dark); }

    void figuresAreWordedWithTheirUnits()
    {
        QCOMPARE(Reading::minutes(31.46).text(), "31.5 min");
        QCOMPARE(Reading::minutes(-2).text(), "−2.0 min");
        QCOMPARE(Reading::minutes(-0.01).text(), "0.0 min");
        QCOMPARE(Reading::share(0.042).text(), "4.2%");
        QCOMPARE(Reading::share(std::nullopt).text(), "–");
        const Reading rupees(Money{82'950, *Currency::fromCode(u"INR")});
        QVERIFY(rupees.text().endsWith("829.50"));
        QVERIFY(rupees.markAt(500).endsWith("500"));
    }

    void aScaleTakesInZeroAndEveryValue()
    {
        QRandomGenerator chance(8);
        for (int round = 0; round < 500; ++round) {
            const double size = std::pow(10, chance.bounded(-3, 8));
            const auto draw = [&] { return Reading::minutes((chance.generateDouble() - 0.3) * size); };
            const ui::Chart chart{
                .categories = {{"a"}, {"b"}},
                .series = {{.shape = Shape::Stacked, .values = {draw(), draw()}},
                           {.shape = Shape::Stacked, .values = {draw(), draw()}},
                           {.shape = Shape::Line, .values = {draw(), draw()}, .secondAxis = true}}};
            const auto first = ui::firstScaleOf(chart);
            const auto second = *ui::secondScaleOf(chart);
            QCOMPARE(second.steps, first.steps);
            for (std::size_t series = 0; series < 3; ++series) {
                const auto& scale = series < 2 ? first : second;
                const double end = ui::reachOf(chart, series, round % 2).second;
                QVERIFY(scale.low <= std::min(0.0, end) && scale.high() >= std::max(0.0, end) - 1e-9);
            }
        }
    }

    void aShareIsNotScaledPastTheWhole()
    {
        for (const double pooled : {0.0, 0.004, 0.029, 0.3}) {
            const ui::Chart chart{
                .categories = {{"a"}},
                .series = {{.shape = Shape::Line, .values = {Reading(ReportUnit::Share, 0.93)}},
                           {.shape = Shape::Dashes,
                            .values = {Reading(ReportUnit::Share, pooled)},
                            .secondAxis = true}}};
            QCOMPARE(ui::firstScaleOf(chart).high(), 1.0);
        }
    }

    void aClickFindsTheBarThatIsDrawnThere()
    {
        for (const bool sideways : {false, true}) {
            auto chart = outcomes();
            chart.sideways = sideways;
            ui::ChartPlot plot;
            plot.resize(500, 260);
            plot.present(chart);
            const auto picture = plot.grab().toImage();
            const QSignalSpy opened(&plot, &ui::ChartPlot::opened);
            for (const auto& [category, value, series] : {std::tuple(0, 5.0, 0), {0, 7.0, 1}, {2, 1.0, 0}}) {
                const auto point = pointAt(plot, category, value);
                QCOMPARE(picture.pixelColor(point).name(), ui::colourOf(chart, series, ui::theme()).name());
                QTest::mouseClick(&plot, Qt::LeftButton, {}, point);
                QCOMPARE(opened.last(), (QVariantList{category, series}));
            }
            QTest::mouseClick(&plot, Qt::LeftButton, {}, pointAt(plot, 1, 9));
            QCOMPARE(opened.last(), (QVariantList{1, -1}));
        }
    }

    void theKeyboardReadsAChartAndItsTable()
    {
        ui::ChartCard card;
        card.present(outcomes());
        card.show();
        QVERIFY(QTest::qWaitForWindowActive(&card));
        const QSignalSpy opened(&card, &ui::ChartCard::opened);
        auto* plot = card.findChild<ui::ChartPlot*>();
        plot->setFocus();
        QCOMPARE(plot->accessibleDescription(), "<b>Joe's</b> · Delivered: 6 · Cancelled: 4");
        for (const auto key : {Qt::Key_End, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(plot, key);
        QCOMPARE(plot->accessibleDescription(), "Dosa Hut · Delivered: 3 · Cancelled: –");
        QCOMPARE(opened.last(), (QVariantList{2, -1}));

        auto* asTable = card.findChild<QPushButton*>("asTable");
        asTable->setFocus();
        for (const auto key : {Qt::Key_Space, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::focusWidget(), key);
        QCOMPARE(opened.last(), (QVariantList{1, -1}));
        QCOMPARE(card.findChild<ui::RecordTable*>()->model()->index(0, 2).data(), "4");
    }

    void periodsFollowTheCalendar()
    {
        using enum ui::ReportPeriod;
        const QDate sunday(2026, 3, 29);
        QCOMPARE(ui::DaySpan::of(ThisWeek, sunday), days("2026-03-23", "2026-03-29"));
        QCOMPARE(ui::DaySpan::of(LastThirtyDays, sunday), days("2026-02-28", "2026-03-29"));
        QCOMPARE(ui::DaySpan::of(LastMonth, {2026, 1, 1}), days("2025-12-01", "2025-12-31"));
        QCOMPARE(ui::DaySpan::of(Yesterday, sunday).before(), days("2026-03-21", "2026-03-21"));
        QCOMPARE(ui::DaySpan::of(ThisMonth, sunday).before(), days("2026-02-01", "2026-02-28"));
        QCOMPARE(ui::DaySpan::of(LastMonth, sunday).before(), days("2026-01-01", "2026-01-31"));
        QCOMPARE(days("2026-03-10", "2026-03-19").before(), days("2026-02-28", "2026-03-09"));
    }

    void emptyHoursTakeOnePlaceAndTheRestKeepTheirOrders()
    {
        ReportTable table{.chart = ReportChart::Bars,
                          .columns = {{.unit = ReportUnit::Moment}, {.plot = ReportPlot::Main}}};
        for (int hour = 12; const double orders : {5, 0, 0, 0, 7, 0, 2}) {
            table.rows.push_back({{{QString("2026-03-06 %1:00:00").arg(hour)}, {.number = orders}},
                                  ReportDrill{.filter = {.fromHour = hour}}});
            ++hour;
        }
        const auto exhibit = ui::chartsOf({.tables = {table}}).at(0);
        QStringList labels;
        for (const auto& category : exhibit.chart.categories)
            labels << category.label;
        QCOMPARE(labels.join(u' '), "12:00 … 16:00 17:00 18:00");
        QCOMPARE(exhibit.chart.series.at(0).textAt(2), "7");
        QCOMPARE(std::get<ReportDrill>(ui::openingOf(table, exhibit.rows.at(2))->subject).filter.fromHour,
                 16);
    }

    void onlyAWholePeriodsTotalsAreJudged()
    {
        const auto reportOf = [](double orders, double minutes) {
            return CityReport{
                .orders = 1,
                .figures = {{.name = "orders", .value = {.number = orders}, .better = Better::Higher},
                            {.name = "time",
                             .unit = ReportUnit::Minutes,
                             .value = {.number = minutes},
                             .better = Better::Lower}}};
        };
        const auto before = reportOf(90, 30);
        const auto part = ui::headlinesOf(reportOf(40, 28), &before, false);
        QCOMPARE(part[0].remarkTone, ui::Tone::Neutral);
        QCOMPARE(part[1].remark, "↓ from 30.0 min");
        QCOMPARE(part[1].remarkTone, ui::Tone::Good);
        QCOMPARE(ui::headlinesOf(reportOf(40, 28), &before, true)[0].remarkTone, ui::Tone::Warning);
    }
};

TIFFIN_TEST(ChartsTest)

} // namespace tiffin::test

#include "charts_test.moc"
