#include "ui/printing/printer_dialog.h"

#include "protocol/printing.h"
#include "ui/manage/fields.h"
#include "ui/printing/local_printing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tiffin::ui {

PrinterDialog::PrinterDialog(Client& client, const Printer& printer, QWidget* parent)
    : FormDialog(printer.id ? tr("Edit %1").arg(printer.name) : tr("New printer"),
                 printer.id ? tr("Save") : tr("Add printer"), parent),
      m_client(client),
      m_printer(printer),
      m_name(form().addText("name", tr("Name"), printer.name)),
      m_host(form().addText("host", tr("Address"), printer.host,
                            tr("Its IP address or host name, as on its self-test page."))),
      m_port(form().addRow(tr("Port"), makeNumberField("port", 1, std::numeric_limits<quint16>::max()))),
      m_columns(form().addRow(
          tr("Line"),
          makeNumberField("columns", SavePrinter::fewestColumns, SavePrinter::mostColumns, tr("characters")),
          tr("32 on 58 mm paper, and 42 or 48 on 80 mm. A test print shows whether it fits."))),
      m_codePage(form().addRow(tr("Code page"), new QComboBox, tr("Any other writing prints as an image."))),
      m_receipts(addChoice("receipts", tr("Prints"), tr("Receipts, bills and reports"), printer.receipts)),
      m_everyOrder(addChoice("everyOrder", {}, tr("A receipt for every order, as it is accepted"),
                             printer.everyOrder, tr("For tickets, choose the printer under Stations."))),
      m_here(addChoice("printsHere", tr("This computer"), tr("Connects to it and sends its jobs"),
                       !printer.id || printsHere(client, printer),
                       tr("Only if it is on the printer's network. The restaurant's own screens do too.")))
{
    setObjectName("printerDialog");
    m_port->setGroupSeparatorShown(false);
    m_port->setValue(printer.port);
    m_columns->setValue(printer.columns);
    m_codePage->setObjectName("codePage");
    m_codePage->addItems({tr("437: United States"), tr("850: Western Europe"), tr("852: Central Europe"),
                          tr("858: Western Europe, with the euro"), tr("866: Cyrillic"),
                          tr("1252: Windows, Western Europe")});
    m_codePage->setCurrentIndex(static_cast<int>(printer.codePage));
    m_everyOrder->setEnabled(printer.receipts);
    connect(m_receipts, &QCheckBox::toggled, m_everyOrder, &QWidget::setEnabled);
    connect(this, &FormDialog::submitted, this, &PrinterDialog::save);
}

QCheckBox* PrinterDialog::addChoice(const char* name, const QString& label, const QString& text, bool on,
                                    const QString& hint)
{
    auto* box = form().addRow(label, new QCheckBox(text), hint);
    box->setObjectName(name);
    box->setChecked(on);
    return box;
}

void PrinterDialog::save()
{
    form().require(m_name, tr("A printer needs a name, such as where it stands."));
    form().require(m_host, tr("A printer needs an address."));
    if (form().hasErrors())
        return;
    const SavePrinter command{.restaurantId = m_printer.restaurantId,
                              .printerId = m_printer.id ? std::optional(m_printer.id) : std::nullopt,
                              .name = m_name->text(),
                              .host = m_host->text(),
                              .port = m_port->value(),
                              .columns = m_columns->value(),
                              .codePage = static_cast<CodePage>(m_codePage->currentIndex()),
                              .receipts = m_receipts->isChecked(),
                              .everyOrder = m_receipts->isChecked() && m_everyOrder->isChecked()};
    send(m_client, Actor::restaurant(m_printer.restaurantId), command, [this](const Printer& printer) {
        setPrintsHere(m_client, printer, m_here->isChecked());
        emit saved(printer.id);
    });
}

} // namespace tiffin::ui
