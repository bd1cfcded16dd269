#pragma once

#include "client/client.h"
#include "formats/escpos.h"
#include "net/printers/printer_link.h"

namespace tiffin::net {

/// Sends a city's print jobs from this computer, one at a time for each printer.
///
/// It runs beside a window and never in a server: a window can draw any script, and it stands on the
/// restaurant's own network. Any number may serve one printer, since each claims a job before it sends it.
class Spooler : public QObject {
public:
    struct Options {
        /// Whether this computer may connect to the printer. It is asked before each job.
        std::function<bool(const Printer&)> serves;
        formats::escpos::DrawLine draw;
        PrinterPatience patience;
    };

    /// It becomes a child of the client.
    Spooler(Client& client, Options options);

private:
    struct Queue {
        /// While a job is in hand.
        PrinterLink* link = nullptr;
        /// Until the last job is settled, and for a while after a failure.
        bool busy = false;
        int failures = 0;
        /// The host and port at which it has told its state.
        std::pair<QString, int> answeredAt;
        std::optional<PrinterFault> reported;
    };

    void lookForJobs();
    void begin(const Printer& printer, PrintJobId job);
    void claim(const Printer& printer, PrintJobId job);
    void print(const Printer& printer, const PrintJob& job);
    void settle(const Printer& printer, const PrintJob& job, PrintOutcome outcome);
    void fail(const Printer& printer, PrinterFault fault);
    void rest(PrinterId printer, Millis pause);

    Client& m_client;
    Options m_options;
    std::map<PrinterId, Queue> m_queues;
    QTimer m_nextLook;
};

} // namespace tiffin::net
