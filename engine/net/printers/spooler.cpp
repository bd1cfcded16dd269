#include "net/printers/spooler.h"

namespace tiffin::net {

Spooler::Spooler(Client& client, Options options)
    : QObject(&client), m_client(client), m_options(std::move(options))
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &Spooler::lookForJobs);
    const auto lookSoon = [this] { m_nextLook.start(0ms); };
    connect(&client, &Client::viewReset, this, lookSoon);
    connect(&client, &Client::eventApplied, this, [lookSoon](const Event& event) {
        event.forEachPut<PrintJob>([&](const PrintJob&) { lookSoon(); });
    });
    lookSoon();
}

void Spooler::lookForJobs()
{
    const auto& view = m_client.view();
    std::set<PrinterId> seen;
    for (const auto& job : view.rows<PrintJob>()) {
        const auto* printer = view.rows<Printer>().find(job.printerId);
        if (!printer || !view.restaurants().contains(job.restaurantId))
            continue;
        if (!seen.insert(printer->id).second || m_queues[printer->id].busy)
            continue;
        const bool claimed = job.claimedUntil && m_client.now() < *job.claimedUntil;
        if (!claimed && m_client.isConnected() && m_options.serves(*printer))
            begin(*printer, job.id);
    }
    for (auto& [printer, queue] : m_queues) {
        if (!seen.contains(printer))
            queue.failures = 0;
    }
    // No event tells that a claim has lapsed, or that this computer has been given a printer.
    if (!seen.empty())
        m_nextLook.start(m_options.patience.betweenTries);
}

void Spooler::begin(const Printer& printer, PrintJobId job)
{
    auto& queue = m_queues[printer.id];
    queue.busy = true;
    queue.link = new PrinterLink(m_options.patience, this);
    const bool known = queue.answeredAt == std::pair(printer.host, printer.port) ||
                       printer.fault == PrinterFault::NoPaper || printer.fault == PrinterFault::CoverOpen;
    // The claim comes second, so that a computer which cannot reach the printer holds up none that can.
    queue.link->open(printer, known, [this, &queue, printer, job](std::optional<PrinterFault> fault) {
        if (queue.link->hasAnswered())
            queue.answeredAt = {printer.host, printer.port};
        fault ? fail(printer, *fault) : claim(printer, job);
    });
}

void Spooler::claim(const Printer& printer, PrintJobId job)
{
    m_client.send(Actor::restaurant(printer.restaurantId), ClaimPrintJob{job, printer.id}, this,
                  [this, printer](const Result<PrintJob>& claimed) {
                      if (claimed)
                          return print(printer, *claimed);
                      const bool gone = claimed.error().code == ErrorCode::NotFound;
                      rest(printer.id, gone ? 0ms : m_options.patience.betweenTries);
                  });
}

void Spooler::print(const Printer& printer, const PrintJob& job)
{
    m_client.send(Actor::restaurant(printer.restaurantId), GetJobSlip{job.id}, this,
                  [this, printer, job](const Result<Slip>& slip) {
                      if (!slip)
                          return settle(printer, job, PrintOutcome::Unsent);
                      m_queues[printer.id].link->print(
                          formats::escpos::encode(*slip, printer, m_options.draw),
                          [this, printer, job](PrintOutcome outcome) { settle(printer, job, outcome); });
                  });
}

void Spooler::settle(const Printer& printer, const PrintJob& job, PrintOutcome outcome)
{
    std::exchange(m_queues[printer.id].link, nullptr)->deleteLater();
    m_client.send(Actor::restaurant(printer.restaurantId), SettlePrintJob{job.id, job.claims, outcome}, this,
                  [this, printer, outcome](const Result<Done>&) {
                      if (outcome != PrintOutcome::Printed)
                          return fail(printer, PrinterFault::Broken);
                      m_queues[printer.id].failures = 0;
                      rest(printer.id, 0ms);
                  });
}

void Spooler::fail(const Printer& printer, PrinterFault fault)
{
    auto& queue = m_queues[printer.id];
    const auto* known = m_client.view().rows<Printer>().find(printer.id);
    // One failure may be another computer's turn at the printer. Two that see different faults each say so
    // once.
    if (++queue.failures > 1 && known && (!known->fault || queue.reported != fault)) {
        queue.reported = fault;
        m_client.send(Actor::restaurant(printer.restaurantId), ReportPrinterFault{printer.id, fault});
    }
    rest(printer.id, m_options.patience.betweenTries);
}

void Spooler::rest(PrinterId printer, Millis pause)
{
    if (auto* link = std::exchange(m_queues[printer].link, nullptr))
        link->deleteLater();
    QTimer::singleShot(pause, this, [this, printer] {
        m_queues[printer].busy = false;
        lookForJobs();
    });
}

} // namespace tiffin::net
