#include "ui/printing/queue_dialog.h"

#include "core/local_text.h"
#include "protocol/printing.h"
#include "ui/forms/page.h"
#include "ui/forms/record_table.h"
#include "ui/printing/local_printing.h"
#include "ui/printing/printer_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace tiffin::ui {

QueueDialog::QueueDialog(Client& client, const Printer& printer, QWidget* parent)
    : FormDialog(tr("Jobs for %1").arg(printer.name), tr("Close"), parent),
      m_client(client),
      m_printer(printer.id),
      m_actor(Actor::restaurant(printer.restaurantId)),
      m_advice(addParagraph({})),
      m_table(new RecordTable({{tr("Job"), 130}, {tr("For")}, {tr("Waiting"), 100, Qt::AlignRight}})),
      m_other(new QComboBox),
      m_refresher(this, 250ms, [this] { refresh(); })
{
    setObjectName("queueDialog");
    setMinimumWidth(600);
    cancelButton().hide();
    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    m_table->setObjectName("printJobs");
    m_table->setAccessibleName(tr("Waiting jobs"));
    m_table->setFixedHeight(220);
    m_table->setEmptyState(
        {Icon::CheckCircle, tr("Nothing is waiting"), tr("Every job has been dealt with.")});
    form().addWide(m_table);
    addRemedies(printer);
    m_refresher.follow(client);
}

void QueueDialog::addRemedies(const Printer& printer)
{
    m_other->setObjectName("otherPrinter");
    m_other->setAccessibleName(tr("Another printer"));
    for (const auto& other : printersOf(m_client.view(), printer.restaurantId)) {
        if (other.id != printer.id)
            m_other->addItem(other.name, qlonglong{other.id.value});
    }
    auto* redirect = makeFormButton("redirectJobs", tr("Send all there"), Icon::ArrowRight);
    form().setRowVisible(form().addRow(tr("Another printer"), sideBySide({m_other, redirect})),
                         m_other->count() > 0);
    connect(redirect, &QPushButton::clicked, this, [this] {
        send(m_client, m_actor,
             ClearPrinter{m_printer, m_jobs, PrinterId{m_other->currentData().toLongLong()}});
    });

    auto* here = new QCheckBox(tr("Connect to %1, port %2").arg(printer.host, QString::number(printer.port)));
    here->setObjectName("printsHere");
    here->setChecked(printsHere(m_client, printer));
    form().addRow(tr("This computer"), here, tr("At least one on the printer's network must send its jobs."));
    connect(here, &QCheckBox::toggled, this,
            [this, printer](bool on) { setPrintsHere(m_client, printer, on); });

    auto* discardAll = addButton(tr("Discard all…"));
    discardAll->setObjectName("discardJobs");
    connect(discardAll, &QPushButton::clicked, this, [this] { discard(m_jobs); });
    auto* discardOne = addButton(tr("Discard one…"));
    discardOne->setObjectName("discardJob");
    connect(discardOne, &QPushButton::clicked, this, [this] {
        m_table->chosen() ? discard({{*m_table->chosen()}}) : refuse(tr("Choose a job in the list first."));
    });
    connect(m_table, &RecordTable::removalAsked, this, [this](std::int64_t id) { discard({{id}}); });
    m_remedies = {redirect, discardAll, discardOne};
}

void QueueDialog::refresh()
{
    const auto* printer = m_client.view().rows<Printer>().find(m_printer);
    const auto state = printer ? stateOf(*printer, m_client) : PrinterState();
    m_advice->setText(state.advice.isEmpty() ? tr("Jobs print in this order.")
                                             : tr("%1 Its jobs then print by themselves.").arg(state.advice));
    m_advice->setTone(state.advice.isEmpty() ? Tone::Neutral : Tone::Danger);
    m_jobs.clear();
    std::vector<RecordRow> rows;
    for (const auto& job : state.jobs) {
        m_jobs.push_back(job.id);
        rows.push_back(rowOf(job));
    }
    m_table->setRows(std::move(rows));
    for (auto* remedy : m_remedies)
        remedy->setEnabled(!m_jobs.empty());
}

RecordRow QueueDialog::rowOf(const PrintJob& job) const
{
    const QStringList kinds{tr("Ticket"), tr("Void"),   tr("Change"),    tr("Receipt"),
                            tr("Bill"),   tr("Report"), tr("Test print")};
    const auto waited = std::max<Millis>(m_client.now() - job.madeAt, 0ms);
    return {job.id.value,
            {{Wording::dotted({kinds.at(static_cast<int>(job.kind)), job.copy ? tr("copy") : QString()})},
             {subjectOf(job)},
             {Wording::duration(waited), Tone::Neutral, {}, waited.count()}}};
}

QString QueueDialog::subjectOf(const PrintJob& job) const
{
    const auto& view = m_client.view();
    auto orderId = job.orderId;
    const auto* bill = view.rows<Bill>().find(job.billId);
    auto visitId = bill ? std::optional(bill->visitId) : std::nullopt;
    QStringList dishes;
    for (const auto id : job.ticketIds) {
        if (const auto* ticket = view.tickets().find(id)) {
            orderId = ticket->orderId;
            visitId = ticket->visitId;
            dishes += ticket->name;
        }
    }
    const auto* order = view.orders().find(orderId);
    const auto* visit = view.rows<Visit>().find(visitId);
    const auto owner = order   ? Wording::orderNumber(order->number)
                       : visit ? tr("Table %1").arg(visit->tables)
                               : QString();
    return Wording::dotted({owner, localList(dishes)});
}

void QueueDialog::discard(const std::vector<PrintJobId>& jobs)
{
    auto* dialog = new ConfirmDialog(
        tr("Discard %n job(s)?", nullptr, static_cast<int>(jobs.size())),
        tr("What is discarded never prints. A station with no screen must be told of its dishes by word."),
        tr("Discard"), this);
    connect(dialog, &FormDialog::submitted, this,
            [this, dialog, jobs] { dialog->send(m_client, m_actor, ClearPrinter{m_printer, jobs}); });
    dialog->open();
}

} // namespace tiffin::ui
