#include "protocol/printing.h"
#include "tests/languages/speaking.h"
#include "tests/printing/print_town.h"
#include "ui/insights/chart_drawing.h"
#include "ui/insights/report_pdf.h"
#include "ui/printing/slip_painting.h"
#include "ui/widgets/theme.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tiffin::test {

class MirroredPaperTest : public QObject {
    Q_OBJECT

    /// The first and the last byte of a row that holds any ink.
    static std::pair<qsizetype, qsizetype> reachOfInk(const formats::escpos::Raster& raster)
    {
        std::pair<qsizetype, qsizetype> reach(raster.bytesPerRow, 0);
        for (qsizetype index = 0; index < raster.dots.size(); ++index) {
            if (const auto column = index % raster.bytesPerRow; raster.dots[index] != 0)
                reach = {std::min(reach.first, column), std::max(reach.second, column)};
        }
        return reach;
    }

    QString pathFor(const QString& name) const
    {
        return QDir(qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS", m_folder.path())).filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { ui::applyTheme(ui::ThemeKind::Light); }

    void anArabicTicketPrintsAsImagesFromTheRight()
    {
        const Speaking speaking("ar_EG");
        PrintTown town;
        town.startSpooler({.draw = ui::drawSlipLine});
        const auto order = town.addAcceptedOrder();
        auto rows = town.device.paper(1).rows;
        rows.removeAll(QString());
        QVERIFY(rows.size() > 3);
        QCOMPARE(rows.count("[image]"), rows.size());
        QVERIFY(town.device.complaints.isEmpty());

        const auto receipt = town.must(town.staff(), GetReceiptSlip{order});
        const auto drawn = [&](const SlipLine& line) {
            return reachOfInk(ui::drawSlipLine(formats::escpos::printable(line, receipt, 48), 48));
        };
        constexpr int middle = 48 * formats::escpos::dotsPerColumn / 16;
        QVERIFY(drawn({.text = "Paneer tikka"}).first > middle);
        QVERIFY(drawn({.amount = "260.00"}).second < middle);
        QVERIFY(std::ranges::count(receipt.lines, "٢٦٠٫٠٠", &SlipLine::amount) > 0);
        QVERIFY(ui::writeSlipPdf(receipt, pathFor("ar_EG-receipt.pdf")));
    }

    void aSpanishTicketPrintsAsText()
    {
        const Speaking speaking("es_ES");
        PrintTown town;
        town.startSpooler();
        town.addAcceptedOrder();
        TIFFIN_SAYS(town.device.paper(1), "Pedido");
        QVERIFY(town.device.paper(1).images.empty());
    }

    void aChartBeginsOnTheRightAndIsHitWhereItIsDrawn()
    {
        const Speaking speaking("ar_AE");
        const ui::Reading few(ReportUnit::Count, 2);
        const ui::Reading many(ReportUnit::Count, 8);
        const ui::Chart chart{.categories = {{"a"}, {"b"}},
                              .series = {{.values = {many, few}}, {.values = {few, many}}}};
        const ui::ChartDrawing drawing(chart, ui::theme(), {400, 200});
        const auto first = drawing.stripOf(0).toRect();
        QVERIFY(first.left() > drawing.stripOf(1).left());
        QCOMPARE(drawing.categoryAt(first.center()), 0);
        QCOMPARE(drawing.seriesAt(first.center() + QPoint(6, 0)), 0);
        QCOMPARE(drawing.seriesAt(first.center() - QPoint(6, 0)), -1);
    }

    void aReportsTablesBeginOnTheRight()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        const Speaking speaking("ar_EG");
        Town town;
        town.addReadyOrder();
        const auto report = town.must(Actor::administrator(), GetReport{ReportKind::Restaurants});
        auto paper = ui::paperOf(report, {}, report.title, town.view().city(), town.now());
        paper.tables.push_back({"", {{"First", 100}, {"Second", 100}}, {}});
        const auto path = pathFor("ar_EG-report.pdf");
        QVERIFY(ui::writePdf(path, paper));

        QProcess reader;
        reader.start("pdftotext", {"-bbox", path, "-"});
        QVERIFY(reader.waitForFinished(-1));
        const auto words = QString::fromUtf8(reader.readAll());
        const auto leftOf = [&](const QString& word) {
            return QRegularExpression("xMin=\"([\\d.]+)\"[^>]*>" + word).match(words).captured(1).toDouble();
        };
        QVERIFY(leftOf("Second") > 0 && leftOf("First") > leftOf("Second"));
    }
};

TIFFIN_TEST(MirroredPaperTest)

} // namespace tiffin::test

#include "mirrored_paper_test.moc"
