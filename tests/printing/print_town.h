#pragma once

#include "net/printers/spooler.h"
#include "protocol/cooking.h"
#include "protocol/dining.h"
#include "tests/net/http_client.h"
#include "tests/printing/loopback_printer.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A town whose Tandoor prints on a loopback printer, which also takes receipts.
class PrintTown : public Town {
public:
    explicit PrintTown(LoopbackPrinter::Manner manner = LoopbackPrinter::Manner::Confirms) : device(manner)
    {
        printer = addPrinter("Pass", device, true);
        printAt("Paneer tikka", StationMode::Screen);
    }

    PrinterId addPrinter(const QString& name, const LoopbackPrinter& at, bool receipts = false)
    {
        return must(staff(), SavePrinter{.restaurantId = restaurant(),
                                         .name = name,
                                         .host = "127.0.0.1",
                                         .port = at.port(),
                                         .receipts = receipts})
            .id;
    }

    /// Gives the printer to a dish's station.
    void printAt(const QString& dishName, StationMode mode)
    {
        const auto station = view().stations().at(view().dishes().at(dish(dishName)).stationId);
        must(staff(), EditStation{station.id, station.name, mode, printer});
    }

    /// Like one more window. It ends with the town's client.
    net::Spooler* startSpooler(net::Spooler::Options options = {})
    {
        if (!options.serves)
            options.serves = [](const Printer&) { return true; };
        if (!options.draw)
            options.draw = [](const SlipLine&, int) { return formats::escpos::Raster{1, "\xff"}; };
        options.patience.betweenTries = 20ms;
        return new net::Spooler(client(), std::move(options));
    }

    std::vector<PrintJob> jobs() const
    {
        return {view().rows<PrintJob>().begin(), view().rows<PrintJob>().end()};
    }
    void waitForQueueToEmpty() const
    {
        waitUntil([this] { return jobs().empty(); });
    }
    std::optional<PrinterFault> fault() const { return view().rows<Printer>().at(printer).fault; }

    TableId addTable(const QString& name)
    {
        const TableSpot spot{.x = 6 * static_cast<int>(view().rows<DiningTable>().size())};
        must(staff(), ChangeFloorPlan{restaurant(), {{.name = name, .area = "Hall", .spot = spot}}});
        return std::ranges::find(view().rows<DiningTable>(), name, &DiningTable::name)->id;
    }

    LoopbackPrinter device;
    PrinterId printer;
};

} // namespace tiffin::test

/// Fails with the whole text, which says more than false does.
#define TIFFIN_SAYS(paper, words) QVERIFY2((paper).text().contains(words), qPrintable((paper).text()))
