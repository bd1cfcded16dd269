#include "tests/printing/print_town.h"

namespace tiffin::test {

class PrintQueueTest : public QObject {
    Q_OBJECT

private slots:
    void aPrinterThatIsOffLosesNothingAcrossARestartAndRecoversUnaided()
    {
        PrintTown town;
        town.device.switchOff();
        town.startSpooler();
        for (int order = 0; order < 3; ++order)
            town.addAcceptedOrder();
        QTRY_COMPARE(town.fault(), PrinterFault::Unreachable);
        town.restart(10min);
        QCOMPARE(town.fault(), PrinterFault::Unreachable);
        QCOMPARE(town.jobs().size(), 3U);

        town.startSpooler();
        town.device.switchOn();
        town.waitForQueueToEmpty();
        QCOMPARE(town.fault(), std::nullopt);
        QCOMPARE(town.device.papers.size(), 3U);
        for (std::size_t number = 1; number <= 3; ++number)
            QVERIFY(town.device.paper(number).text().startsWith(QString("Order #%1|").arg(number)));
    }

    void aPrinterSaysWhatIsWrongAndIsSentNothingMeanwhile()
    {
        PrintTown town;
        town.startSpooler();
        town.addAcceptedOrder();
        for (const auto fault : {PrinterFault::NoPaper, PrinterFault::CoverOpen, PrinterFault::Broken}) {
            town.device.fault = fault;
            QTRY_COMPARE(town.fault(), fault);
        }
        QVERIFY(town.device.papers.empty());
        town.device.fault.reset();
        QVERIFY(town.device.paper(1).text().startsWith("Order #1|"));
        QTRY_COMPARE(town.fault(), std::nullopt);
    }

    void aJobThatWasNotConfirmedPrintsAgainAsACopy()
    {
        PrintTown town;
        town.device.dropsNextJob = true;
        town.startSpooler();
        town.addAcceptedOrder();
        town.waitForQueueToEmpty();
        QCOMPARE(town.device.papers.size(), 2U);
        QCOMPARE(town.device.paper(2).text(),
                 "COPY|It may have printed before|" + town.device.paper(1).text());
    }

    void theJobOfAWindowThatDiedPrintsAsACopyOnceItsClaimLapses()
    {
        PrintTown town;
        town.addAcceptedOrder();
        const ClaimPrintJob claim{town.jobs()[0].id, town.printer};
        const auto first = town.must(town.staff(), claim);
        town.restart(29s);
        QCOMPARE(town.send(town.staff(), claim).error().code, ErrorCode::Conflict);
        town.skip(1s);
        QVERIFY(town.must(town.staff(), claim).copy);

        town.must(town.staff(), SettlePrintJob{first.id, first.claims, PrintOutcome::Unsent});
        QVERIFY(town.jobs()[0].claimedUntil);
        town.startSpooler();
        town.skip(30s);
        QVERIFY(town.device.paper(1).text().startsWith("COPY|"));
    }

    void printersThatDoNotConfirmPrintEachJobOnce()
    {
        for (const auto manner : {LoopbackPrinter::Manner::Mute, LoopbackPrinter::Manner::TellsState}) {
            PrintTown town(manner);
            town.startSpooler({.patience = {.forState = 50ms}});
            town.addAcceptedOrder();
            town.addAcceptedOrder();
            town.waitForQueueToEmpty();
            QVERIFY(town.device.paper(2).text().startsWith("Order #2|"));
            QCOMPARE(town.device.papers.size(), 2U);
        }
    }

    void aPrinterThatFallsSilentIsNotTakenForOneThatNeverAnswers()
    {
        PrintTown town;
        town.startSpooler({.patience = {.toConnect = 400ms}});
        town.addAcceptedOrder();
        town.waitForQueueToEmpty();
        town.device.behave(LoopbackPrinter::Manner::Mute);
        town.addAcceptedOrder();
        QTRY_COMPARE(town.fault(), PrinterFault::Unreachable);
        QCOMPARE(town.device.papers.size(), 1U);
        town.device.behave(LoopbackPrinter::Manner::Confirms);
        QVERIFY(town.device.paper(2).text().startsWith("Order #2|"));
    }

    void threeWindowsPrintEachJobOnceAndInOrder()
    {
        PrintTown town;
        for (int window = 0; window < 3; ++window)
            town.startSpooler();
        for (int order = 0; order < 12; ++order)
            town.addAcceptedOrder();
        town.waitForQueueToEmpty();
        QCOMPARE(town.device.papers.size(), 12U);
        for (std::size_t number = 1; number <= 12; ++number)
            QVERIFY(town.device.paper(number).text().startsWith(QString("Order #%1|").arg(number)));
        QCOMPARE(town.fault(), std::nullopt);
    }

    void onePrintersFaultHoldsUpNoOtherAndItsJobsCanGoThereOrBeDiscarded()
    {
        PrintTown town;
        LoopbackPrinter spare;
        const auto other = town.addPrinter("Bar", spare);
        town.device.fault = PrinterFault::NoPaper;
        town.startSpooler();
        town.addAcceptedOrder();
        town.addAcceptedOrder();
        const auto jobs = town.jobs();
        town.must(town.staff(), TestPrinter{other});
        TIFFIN_SAYS(spare.paper(1), "TEST|Bar|");
        QTRY_COMPARE(town.fault(), PrinterFault::NoPaper);

        town.must(town.staff(), ClearPrinter{town.printer, {jobs[1].id}, other});
        QVERIFY(spare.paper(2).text().startsWith("Order #2|"));
        QCOMPARE(town.fault(), PrinterFault::NoPaper);
        town.must(town.staff(), ClearPrinter{town.printer, {jobs[0].id}});
        QCOMPARE(town.fault(), std::nullopt);
        town.waitForQueueToEmpty();
        QVERIFY(town.device.papers.empty());
    }

    void aComputerConnectsOnlyToThePrintersThatItServes()
    {
        PrintTown town;
        LoopbackPrinter spare;
        const auto other = town.addPrinter("Bar", spare);
        town.startSpooler({.serves = [other](const Printer& printer) { return printer.id == other; }});
        town.addAcceptedOrder();
        town.must(town.staff(), TestPrinter{other});
        QTRY_COMPARE(town.jobs().size(), 1U);
        QCOMPARE(town.device.connections, 0);
    }

    void aPrinterIsCheckedWhenItIsSavedOrRemoved()
    {
        PrintTown town;
        const auto refusalOf = [&](const std::function<void(SavePrinter&)>& spoil) {
            SavePrinter command{.restaurantId = town.restaurant(),
                                .name = "Bar",
                                .host = "127.0.0.1",
                                .port = town.device.port()};
            spoil(command);
            const auto saved = town.send(town.staff(), command);
            return saved ? QString() : saved.error().message;
        };
        QVERIFY(refusalOf([](auto& bad) { bad.name = " pass "; }).contains("already called Pass"));
        QVERIFY(refusalOf([](auto& bad) { bad.name = " "; }).contains("1 to 40"));
        QVERIFY(refusalOf([](auto& bad) { bad.host = "by the door"; }).contains("IP address or a host name"));
        QVERIFY(refusalOf([](auto& bad) { bad.host.clear(); }).contains("IP address or a host name"));
        QVERIFY(refusalOf([](auto& bad) { bad.port = 65536; }).contains("65535"));
        QVERIFY(refusalOf([](auto& bad) { bad.columns = 8; }).contains("24 to 64"));

        QVERIFY(town.send(town.staff(), RemovePrinter{town.printer}).error().message.contains("Tandoor"));
        const auto other = town.addPrinter("Bar", town.device);
        const auto job = town.must(town.staff(), TestPrinter{other});
        QVERIFY(town.send(town.staff(), RemovePrinter{other}).error().message.contains("Jobs wait"));
        town.must(town.staff(), ClearPrinter{other, {job.id}});
        town.must(town.staff(), RemovePrinter{other});
        QVERIFY(!town.send(town.staff(), TestPrinter{other}));
    }

    void anotherRestaurantReachesNeitherPrinterNorJob()
    {
        PrintTown town;
        const auto order = town.addAcceptedOrder();
        const auto job = town.must(town.staff(), ClaimPrintJob{town.jobs()[0].id, town.printer});
        const auto theirs = town.addRestaurant("Dosa Corner", {900, 0});
        const auto rival = Actor::restaurant(theirs);
        const auto sequence = town.view().sequence();
        QVERIFY(
            !town.send(rival, SavePrinter{theirs, town.printer, "Mine", "127.0.0.1", town.device.port()}));
        QVERIFY(!town.send(rival, TestPrinter{town.printer}));
        QVERIFY(!town.send(rival, RemovePrinter{town.printer}));
        QVERIFY(!town.send(rival, ClearPrinter{town.printer, {job.id}}));
        QVERIFY(!town.send(rival, ReportPrinterFault{town.printer}));
        QVERIFY(!town.send(rival, SettlePrintJob{job.id, job.claims}));
        QVERIFY(!town.send(rival, GetJobSlip{job.id}));
        QVERIFY(!town.send(rival, GetTicketSlip{job.ticketIds}));
        QVERIFY(!town.send(rival, GetReceiptSlip{order}));
        QVERIFY(!town.send(rival, PrintReceipt{order}));
        QCOMPARE(town.view().sequence(), sequence);
    }
};

TIFFIN_TEST(PrintQueueTest)

} // namespace tiffin::test

#include "print_queue_test.moc"
