#include "app/desktop/printing.h"

#include "net/printers/spooler.h"
#include "ui/printing/local_printing.h"
#include "ui/printing/slip_painting.h"

namespace tiffin::app {

void printFromHere(Client& client)
{
    new net::Spooler(client,
                     {.serves = [&client](const Printer& printer) { return ui::printsHere(client, printer); },
                      .draw = ui::drawSlipLine});
}

} // namespace tiffin::app
