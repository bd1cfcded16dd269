#include "printing/printers.h"

#include "accounts/webhook_target.h"
#include "catalog/restaurants.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QRegularExpression>

namespace tiffin::printing {
namespace {

struct PrinterText {
    Q_DECLARE_TR_FUNCTIONS(Printers)
};

constexpr qsizetype longestPrinterName = 40;
constexpr unsigned mostPrinters = 30;

Result<> checkHost(const QString& host)
{
    static const QRegularExpression name("\\A[a-z0-9]([a-z0-9._-]{0,251}[a-z0-9])?\\z");
    const QHostAddress address(host);
    if (address.isNull() && !name.match(host).hasMatch()) {
        return Error{ErrorCode::Invalid,
                     PrinterText::tr("A printer's address is an IP address or a host name, with no port.")};
    }
    if (!address.isNull() && accounts::isForbiddenTarget(address)) {
        return Error{
            ErrorCode::Invalid,
            PrinterText::tr("Nothing is printed to link-local, multicast or metadata addresses. Give "
                            "the printer a fixed address on your network.")};
    }
    return {};
}

Result<> checkPrinter(const Printer& printer, const std::vector<Printer>& all)
{
    if (printer.name.isEmpty() || printer.name.size() > longestPrinterName)
        return Error{ErrorCode::Invalid, PrinterText::tr("A printer's name has 1 to 40 characters.")};
    TIFFIN_TRY(checkHost(printer.host));
    if (printer.port < 1 || printer.port > std::numeric_limits<quint16>::max())
        return Error{ErrorCode::Invalid,
                     PrinterText::tr("A port is from 1 to 65535. Most printers use 9100.")};
    if (printer.columns < SavePrinter::fewestColumns || printer.columns > SavePrinter::mostColumns)
        return Error{ErrorCode::Invalid, PrinterText::tr("A printer's line has 24 to 64 characters.")};
    if (!printer.id && all.size() >= mostPrinters)
        return Error{ErrorCode::Conflict, PrinterText::tr("A restaurant has at most 30 printers.")};
    for (const auto& other : all) {
        if (other.id != printer.id && other.name.compare(printer.name, Qt::CaseInsensitive) == 0)
            return Error{ErrorCode::Conflict,
                         PrinterText::tr("A printer is already called %1.").arg(other.name)};
    }
    return {};
}

Error noSuchPrinter()
{
    return {ErrorCode::NotFound, PrinterText::tr("There is no such printer.")};
}

} // namespace

Result<Printer> lockPrinter(store::Transaction& tx, PrinterId id)
{
    const auto printer = tx.lock<Printer>(id);
    if (!printer || printer->removed || tx.actsForAnother(Role::Restaurant, printer->restaurantId))
        return noSuchPrinter();
    return *printer;
}

std::vector<Printer> printersOf(store::Transaction& tx, RestaurantId restaurant)
{
    return tx.select<Printer>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant);
}

Result<Printer> lockReceiptPrinter(store::Transaction& tx, RestaurantId restaurant)
{
    auto printers = printersOf(tx, restaurant);
    std::erase_if(printers, [](const Printer& printer) { return !printer.receipts; });
    if (printers.empty()) {
        return Error{ErrorCode::NotFound,
                     PrinterText::tr("No printer takes receipts. A manager can set one up under Setup.")};
    }
    const auto working =
        std::ranges::find_if(printers, [](const Printer& printer) { return !printer.fault; });
    return lockPrinter(tx, working == printers.end() ? printers.front().id : working->id);
}

std::vector<PrintJob> lockJobsOf(store::Transaction& tx, PrinterId printer)
{
    return tx.lockAll<PrintJob>("printer_id = ? AND closed_at IS NULL ORDER BY id", printer);
}

void setFault(store::Transaction& tx, Printer& printer, std::optional<PrinterFault> fault)
{
    tx.change(printer, [&](Printer& edited) {
        edited.fault = fault;
        edited.faultSince = fault ? std::optional(edited.faultSince.value_or(tx.now())) : std::nullopt;
    });
}

Result<Printer> savePrinter(store::Transaction& tx, const SavePrinter& command)
{
    TIFFIN_TRY(catalog::lockRestaurant(tx, command.restaurantId));
    Printer wanted{.id = command.printerId.value_or(PrinterId()),
                   .restaurantId = command.restaurantId,
                   .name = command.name.simplified(),
                   .host = command.host.trimmed().toLower(),
                   .port = command.port,
                   .columns = command.columns,
                   .codePage = command.codePage,
                   .receipts = command.receipts || command.everyOrder,
                   .everyOrder = command.everyOrder};
    TIFFIN_TRY(checkPrinter(wanted, printersOf(tx, command.restaurantId)));
    if (!wanted.id)
        return tx.add(wanted);

    auto printer = lockPrinter(tx, wanted.id);
    TIFFIN_TRY(printer);
    if (printer->restaurantId != command.restaurantId)
        return noSuchPrinter();
    if (printer->host == wanted.host && printer->port == wanted.port) {
        wanted.fault = printer->fault;
        wanted.faultSince = printer->faultSince;
    }
    tx.change(*printer, [&](Printer& edited) { edited = wanted; });
    return printer;
}

Result<Done> removePrinter(store::Transaction& tx, const RemovePrinter& command)
{
    auto printer = lockPrinter(tx, command.printerId);
    TIFFIN_TRY(printer);
    const auto stations =
        tx.select<Station>("restaurant_id = ? AND printer_id = ? AND removed = 0 ORDER BY id",
                           printer->restaurantId, printer->id);
    if (!stations.empty()) {
        return Error{ErrorCode::Conflict,
                     PrinterText::tr("The station %1 prints on %2. Give it another printer, or none, first.")
                         .arg(stations.front().name, printer->name)};
    }
    if (!lockJobsOf(tx, printer->id).empty()) {
        return Error{ErrorCode::Conflict,
                     PrinterText::tr("Jobs wait for %1. Send them to another printer or discard them first.")
                         .arg(printer->name)};
    }
    tx.change(*printer, [](Printer& edited) { edited.removed = true; });
    return Done{};
}

} // namespace tiffin::printing
