#include "ui/printing/printers_editor.h"

#include "core/local_text.h"
#include "core/stock_names.h"
#include "protocol/printing.h"
#include "ui/printing/local_printing.h"
#include "ui/printing/printer_dialog.h"
#include "ui/printing/printer_state.h"
#include "ui/printing/queue_dialog.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

PrintersEditor::PrintersEditor(Client& client, QWidget* parent)
    : FormPage(tr("Printers"), tr("Receipt printers on the restaurant's network"), parent),
      m_client(client),
      m_list(new ListPanel("printers", tr("Find a printer"),
                           {{tr("Name")},
                            {tr("Address"), 170},
                            {tr("Prints")},
                            {tr("This computer"), 130},
                            {tr("State"), 200}})),
      m_refresher(this, 500ms, [this] { refresh(); })
{
    connect(
        addButton("addPrinter", tr("Add printer"), Icon::Plus, Variant::Primary), &QPushButton::clicked, this,
        [this] { edit({.restaurantId = m_restaurant, .receipts = m_list->table().records().total() == 0}); });
    m_list->addEdit("editPrinter", withPrinter(&PrintersEditor::edit));
    m_list->addRowTool(makeFormButton("testPrinter", tr("Test print"), Icon::Printer),
                       withPrinter(&PrintersEditor::test));
    m_list->addRowTool(makeFormButton("printerJobs", tr("Jobs"), Icon::Receipt),
                       withPrinter(&PrintersEditor::showJobs));
    m_list->addRemove("removePrinter", tr("Remove"), withPrinter(&PrintersEditor::remove));
    m_list->searchInPlace();
    m_list->table().setEmptyState(
        {Icon::Printer, tr("No printers yet"),
         tr("Add a network printer that takes ESC/POS. Without one, receipts and bills save as PDF.")});
    body().addWidget(m_list);
    setFocusProxy(m_list);
    m_refresher.follow(client);
}

void PrintersEditor::setRestaurant(RestaurantId restaurant)
{
    m_restaurant = restaurant;
    m_refresher.refreshNow();
}

ListPanel::RowAction PrintersEditor::withPrinter(void (PrintersEditor::*act)(const Printer&))
{
    return [this, act](std::int64_t id) {
        if (const auto* printer = m_client.view().rows<Printer>().find(PrinterId{id}))
            (this->*act)(*printer);
    };
}

void PrintersEditor::refresh()
{
    std::vector<RecordRow> rows;
    for (const auto& printer : printersOf(m_client.view(), m_restaurant))
        rows.push_back(rowOf(printer));
    auto& table = m_list->table();
    table.setRows(std::move(rows));
    if (!table.chosen() && table.records().rowCount() > 0)
        table.choose(table.records().idAt(0));
}

RecordRow PrintersEditor::rowOf(const Printer& printer) const
{
    QStringList uses;
    for (const auto& station : m_client.view().stations()) {
        if (station.printerId == printer.id)
            uses += shownName(station.name);
    }
    if (printer.receipts)
        uses += printer.everyOrder ? tr("Every order's receipt") : tr("Receipts");

    const auto state = stateOf(printer, m_client);
    const auto waiting = static_cast<int>(state.jobs.size());
    RecordCell standing{tr("Nothing waiting"), Tone::Neutral, Icon::Check};
    if (!state.trouble.isEmpty())
        standing = {Wording::dotted({state.trouble, locale().toString(waiting)}), Tone::Danger, Icon::Alert};
    else if (waiting > 0)
        standing = {tr("%n job(s) waiting", nullptr, waiting), Tone::Info, Icon::Clock};
    const bool usualPort = printer.port == Printer().port;
    return {printer.id.value,
            {{printer.name},
             {usualPort ? printer.host : printer.host + u':' + QString::number(printer.port), Tone::Neutral},
             uses.isEmpty() ? RecordCell{tr("Nothing yet"), Tone::Neutral} : RecordCell{localList(uses)},
             {printsHere(m_client, printer) ? tr("Sends to it") : tr("Does not send"), Tone::Neutral},
             standing}};
}

void PrintersEditor::edit(const Printer& printer)
{
    auto* dialog = new PrinterDialog(m_client, printer, this);
    connect(dialog, &PrinterDialog::saved, this, [this](PrinterId id) {
        refresh();
        m_list->reveal(id.value);
    });
    dialog->open();
}

void PrintersEditor::test(const Printer& printer)
{
    m_client.send(Actor::restaurant(m_restaurant), TestPrinter{printer.id}, this,
                  [this, name = printer.name](const Result<PrintJob>& job) {
                      job ? toast().tell(tr("A test print is queued for %1.").arg(name))
                          : toast().refuse(job.error());
                  });
}

void PrintersEditor::showJobs(const Printer& printer)
{
    (new QueueDialog(m_client, printer, this))->open();
}

void PrintersEditor::remove(const Printer& printer)
{
    auto* dialog = new ConfirmDialog(tr("Remove %1?").arg(printer.name), tr("Nothing more is printed on it."),
                                     tr("Remove printer"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = printer.id] {
        dialog->send(m_client, Actor::restaurant(m_restaurant), RemovePrinter{id},
                     [this](Done) { refresh(); });
    });
    dialog->open();
}

} // namespace tiffin::ui
