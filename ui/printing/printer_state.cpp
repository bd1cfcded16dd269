#include "ui/printing/printer_state.h"

#include "protocol/printing.h"

#include <QCoreApplication>

namespace tiffin::ui {
namespace {

struct PrinterStateText {
    Q_DECLARE_TR_FUNCTIONS(PrinterState)
};

/// Longer than a lapsed claim keeps a job from the next sender.
constexpr auto unsentAfter = ClaimPrintJob::lifetime + 10s;

std::pair<QString, QString> wordsFor(PrinterFault fault)
{
    switch (fault) {
    case PrinterFault::Unreachable:
        return {PrinterStateText::tr("Not answering"),
                PrinterStateText::tr("%1 is not answering. Check its power and its network cable.")};
    case PrinterFault::NoPaper:
        return {PrinterStateText::tr("Out of paper"),
                PrinterStateText::tr("%1 is out of paper. Put in a roll.")};
    case PrinterFault::CoverOpen:
        return {PrinterStateText::tr("Cover open"),
                PrinterStateText::tr("The cover of %1 is open. Close it.")};
    case PrinterFault::Broken:
        break;
    }
    return {PrinterStateText::tr("Stopped"),
            PrinterStateText::tr("%1 has stopped. Clear any jam, and switch it off and on.")};
}

} // namespace

std::vector<Printer> printersOf(const LiveView& view, RestaurantId restaurant)
{
    std::vector<Printer> printers;
    std::ranges::copy_if(view.rows<Printer>(), std::back_inserter(printers),
                         [&](const Printer& printer) { return printer.restaurantId == restaurant; });
    return printers;
}

PrinterState stateOf(const Printer& printer, const Client& client)
{
    PrinterState state;
    std::ranges::copy_if(client.view().rows<PrintJob>(), std::back_inserter(state.jobs),
                         [&](const PrintJob& job) { return job.printerId == printer.id; });
    if (state.jobs.empty())
        return state;
    const auto& first = state.jobs.front();
    const bool inHand = first.claimedUntil && client.now() < *first.claimedUntil;
    if (printer.fault) {
        std::tie(state.trouble, state.advice) = wordsFor(*printer.fault);
    } else if (!inHand && client.now() - first.madeAt > unsentAfter) {
        state.trouble = PrinterStateText::tr("Nothing sends to it");
        state.advice =
            PrinterStateText::tr("No computer is sending to %1. Open its jobs on one that can reach it.");
    }
    if (!state.advice.isEmpty())
        state.advice = state.advice.arg(printer.name);
    return state;
}

} // namespace tiffin::ui
