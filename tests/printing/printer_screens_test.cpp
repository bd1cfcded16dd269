#include "app/desktop/printing.h"
#include "tests/printing/print_town.h"
#include "tests/remote/far_screen.h"
#include "tests/ui/manage/keeper.h"
#include "ui/printing/local_printing.h"
#include "ui/printing/slip_actions.h"
#include "ui/printing/slip_painting.h"
#include "ui/widgets/console_settings.h"

#include <QFileDialog>
#include <QProcess>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <bit>

namespace tiffin::test {

class PrinterScreensTest : public QObject {
    Q_OBJECT

    static void openPrinters(Keeper& manager)
    {
        manager.window.showView(ui::View::Restaurant);
        manager.look();
        manager.click("setupTab");
        manager.click("printersSection");
    }

    static void waitToRead(Keeper& user, const QString& words, bool there = true)
    {
        waitUntil([&] {
            user.look();
            return user.read().contains(words) == there;
        });
    }

    static void saveAs(Keeper& user, const QString& path)
    {
        waitUntil([&] { return qobject_cast<QFileDialog*>(user.dialog()); });
        user.fill("fileNameEdit", path);
        user.press(Qt::Key_Return);
    }

    static QString textOfPdf(const QString& path)
    {
        QProcess reader;
        reader.start("pdftotext", {"-layout", path, "-"});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput());
    }

    static int blackDotsIn(const QByteArray& dots)
    {
        int black = 0;
        for (const auto byte : dots)
            black += std::popcount(static_cast<uchar>(byte));
        return black;
    }

private slots:
    void init() { ui::consoleSettings().clear(); }

    void aManagerAddsAPrinterAndTestsIt()
    {
        Town town;
        LoopbackPrinter device;
        app::printFromHere(town.client());
        Keeper manager(town);
        openPrinters(manager);
        manager.keepPicture("printers-none");
        manager.click("addPrinter");
        manager.fill("name", "Front counter");
        manager.fill("host", "by the till");
        dynamic_cast<QSpinBox&>(manager.widget("port")).setValue(device.port());
        manager.click("confirm");
        TIFFIN_READS(manager, "an IP address or a host name");
        manager.fill("host", "127.0.0.1");
        manager.keepPicture("printer-form");
        manager.click("confirm");
        QCOMPARE(manager.chosenIn("printers"), "Front counter");

        manager.click("testPrinter");
        const auto& paper = device.paper(1);
        TIFFIN_SAYS(paper, "TEST|Front counter|");
        TIFFIN_SAYS(paper, "|<" + QString(40, u'-') + ">|");
        TIFFIN_SAYS(paper, "Ä ä É é Ñ ñ|");
        QCOMPARE(paper.images.size(), 1U);
        QCOMPARE(paper.images[0].bytesPerRow, 63);
        const int black = blackDotsIn(paper.images[0].dots);
        QVERIFY2(black > 300 && black < paper.images[0].dots.size() * 2, QByteArray::number(black));
    }

    void aPrinterOutOfPaperIsToldOnEveryScreenUntilItsJobsGoElsewhere()
    {
        PrintTown town;
        LoopbackPrinter spare;
        town.addPrinter("Bar", spare);
        town.addTable("4");
        town.device.fault = PrinterFault::NoPaper;
        town.startSpooler();
        town.addAcceptedOrder();
        town.must(town.staff(), PrintReceipt{town.addAcceptedOrder()});
        Keeper staff(town);
        openPrinters(staff);
        for (const auto view : {ui::View::Restaurant, ui::View::Dining, ui::View::Kitchen}) {
            staff.window.showView(view);
            waitToRead(staff, "Pass is out of paper. Put in a roll. 3 job");
            staff.keepPicture("printer-fault-" + QString::number(static_cast<int>(view)));
        }
        staff.click("showPrintJobs");
        QCOMPARE(staff.rowsOf("printJobs").size(), 3);
        staff.keepPicture("printer-jobs");
        staff.choose("printJobs", "Receipt");
        staff.click("discardJob");
        staff.click("confirm");
        staff.click("redirectJobs");
        TIFFIN_SAYS(spare.paper(2), "Order #2|");
        waitToRead(staff, "out of paper", false);
        town.waitForQueueToEmpty();
        QCOMPARE(spare.papers.size(), 2U);
    }

    void theConsoleConnectsToNoAddressUntilSomebodyAtItAgrees()
    {
        PrintTown town;
        app::printFromHere(town.client());
        Keeper office(town);
        office.window.showView(ui::View::Restaurant);
        town.addAcceptedOrder();
        town.skip(1min);
        waitToRead(office, "No computer is sending to Pass");
        QCOMPARE(town.device.connections, 0);
        office.click("showPrintJobs");
        office.click("printsHere");
        TIFFIN_SAYS(town.device.paper(1), "Order #1|");

        auto moved = town.view().rows<Printer>().at(town.printer);
        QVERIFY(ui::printsHere(town.client(), moved));
        const LoopbackPrinter elsewhere;
        moved.port = elsewhere.port();
        QVERIFY(!ui::printsHere(town.client(), moved));
    }

    void aRestaurantsOwnScreenPrintsUnaskedAndCatchesUpAfterALostLink()
    {
        ServedTown town;
        LoopbackPrinter device;
        town.must(town.staff(), SavePrinter{.restaurantId = town.restaurant(),
                                            .name = "Pass",
                                            .host = "127.0.0.1",
                                            .port = device.port(),
                                            .everyOrder = true});
        FarScreen kitchen(town, town.keyFor(AccountKind::KitchenScreen));
        app::printFromHere(kitchen.client);
        town.addAcceptedOrder();
        TIFFIN_SAYS(device.paper(1), "Order #1 ");
        QTRY_VERIFY(town.view().rows<PrintJob>().empty());

        town.stopServing();
        town.addAcceptedOrder();
        town.startServing();
        TIFFIN_SAYS(device.paper(2), "Order #2 ");
        QTRY_VERIFY(town.view().rows<PrintJob>().empty());
        QCOMPARE(device.papers.size(), 2U);
    }

    void withNoPrinterAReceiptIsOfferedAsAPdf()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        Town town;
        auto draft = town.draftOrder();
        draft.notes = "<b>Позвоните</b> в дверь";
        const auto order = town.addAcceptedOrder(draft);
        Keeper manager(town);
        ui::printSlip(town.client(), town.staff(), {.orderId = order}, &manager.window);
        waitToRead(manager, "No printer takes receipts");
        for (auto* button : manager.window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == "Save as PDF")
                button->click();
        }
        const QTemporaryDir folder;
        saveAs(manager, folder.filePath("receipt"));
        waitToRead(manager, "Saved as receipt.pdf");
        const auto text = textOfPdf(folder.filePath("receipt.pdf")).simplified();
        QVERIFY2(text.contains(draft.notes) && text.contains("1 x Paneer tikka 260.00") &&
                     text.contains("INR 273.00"),
                 qPrintable(text));
        if (const auto pictures = qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS"); !pictures.isEmpty())
            QFile::copy(folder.filePath("receipt.pdf"), pictures + "/receipt.pdf");
    }

    void aLongReportRunsOnToMorePagesAndAFailureNamesItsFile()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        Slip report{"Closing"};
        for (int line = 1; line <= 200; ++line)
            report.add(SlipStyle::Plain, QString("Dish %1.").arg(line), "1.00");
        const QTemporaryDir folder;
        QVERIFY(ui::writeSlipPdf(report, folder.filePath("closing.pdf")));
        const auto text = textOfPdf(folder.filePath("closing.pdf"));
        QCOMPARE(text.count("Dish"), 200);
        QVERIFY(text.count(u'\f') > 1);
        QVERIFY(ui::writeSlipPdf(report, folder.filePath("gone/closing.pdf"))
                    .error()
                    .message.contains("gone/closing.pdf"));
    }
};

TIFFIN_TEST(PrinterScreensTest)

} // namespace tiffin::test

#include "printer_screens_test.moc"
