#include "ui/printing/printer_notice.h"

#include "ui/printing/printer_state.h"
#include "ui/printing/queue_dialog.h"
#include "ui/widgets/past_lock.h"

#include <QPushButton>
#include <QTimer>

namespace tiffin::ui {

PrinterNotice::PrinterNotice(Client& client, QWidget* parent)
    : NoticeBar("printerNotice", Icon::Printer, Tone::Danger, parent), m_client(client)
{
    connect(addButton("showPrintJobs", tr("Jobs…")), &QPushButton::clicked, this, [this] {
        if (const auto* printer =
                m_stuck.empty() ? nullptr : m_client.view().rows<Printer>().find(*m_stuck.begin()))
            (new QueueDialog(m_client, *printer, window()))->open();
    });
    lockInThePast(client, this);
    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(this, &PrinterNotice::refresh);
    ticks->start(500ms);
}

void PrinterNotice::setRestaurant(RestaurantId restaurant)
{
    m_restaurant = restaurant;
    refresh();
}

void PrinterNotice::refresh()
{
    std::set<PrinterId> stuck;
    QStringList sentences;
    int waiting = 0;
    for (const auto& printer : printersOf(m_client.view(), m_restaurant)) {
        const auto state = stateOf(printer, m_client);
        if (state.advice.isEmpty())
            continue;
        stuck.insert(printer.id);
        sentences += state.advice;
        waiting += static_cast<int>(state.jobs.size());
    }
    if (waiting > 0)
        sentences += tr("%n job(s) waiting.", nullptr, waiting);
    if (const auto text = sentences.join(u' '); std::exchange(m_told, text) != text)
        tell(text);
    if (m_client.isRewound())
        return;
    if (!std::ranges::includes(std::exchange(m_stuck, stuck), stuck))
        emit raised();
}

} // namespace tiffin::ui
