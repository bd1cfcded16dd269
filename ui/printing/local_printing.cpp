#include "ui/printing/local_printing.h"

#include "ui/widgets/console_settings.h"

namespace tiffin::ui {
namespace {

QString choiceKeyOf(const Client& client, const Printer& printer)
{
    const QStringList parts{QString::number(client.view().city().id.value),
                            QString::number(printer.restaurantId.value), printer.host,
                            QString::number(printer.port)};
    return "printsTo/" + parts.join(u'_');
}

} // namespace

bool printsHere(const Client& client, const Printer& printer)
{
    const bool ownScreen = client.caller().restaurantId == printer.restaurantId;
    return consoleSettings().value(choiceKeyOf(client, printer), ownScreen).toBool();
}

void setPrintsHere(const Client& client, const Printer& printer, bool here)
{
    consoleSettings().setValue(choiceKeyOf(client, printer), here);
}

} // namespace tiffin::ui
