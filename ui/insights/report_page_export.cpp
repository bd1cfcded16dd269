#include "formats/tables/city_reports.h"
#include "formats/tables/writing.h"
#include "ui/dispatch/desk.h"
#include "ui/forms/drop_menu.h"
#include "ui/insights/report_choice.h"
#include "ui/insights/report_page.h"
#include "ui/insights/report_pdf.h"
#include "ui/insights/report_source.h"
#include "ui/widgets/toast.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace tiffin::ui {

namespace {

bool isPdf(const QString& path)
{
    return path.endsWith(".pdf", Qt::CaseInsensitive);
}

} // namespace

void ReportPage::offerExport()
{
    closeOrders();
    if (!m_export->isEnabled())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [this, menu](QString text, const QString& suffix, const QString& table) {
        menu->addAction(text.replace(u'&', "&&"), this, [this, suffix, table] {
            const auto span = days();
            QStringList name{m_kind ? QString::fromStdString(nameOf(*m_kind)) : QString("overview"), table,
                             span.first.toString(Qt::ISODate), span.last.toString(Qt::ISODate)};
            name.removeDuplicates();
            name.removeAll(QString());
            auto* dialog = new QFileDialog(this, tr("Export the report"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setNameFilter(QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
            dialog->setDefaultSuffix(suffix);
            dialog->selectFile(name.join(u'_') + u'.' + suffix);
            connect(dialog, &QFileDialog::fileSelected, this,
                    [this, table](const QString& path) { exportTo(path, table); });
            dialog->open();
        });
    };
    offer(tr("PDF, with the charts…"), "pdf", {});
    offer(tr("Excel workbook, with every table…"), "xlsx", {});
    menu->addSeparator();
    offer(tr("CSV: the headline figures…"), "csv", "figures");
    for (const auto& table : m_report ? m_report->tables : std::vector<ReportTable>())
        offer(tr("CSV: %1…").arg(table.title), "csv", table.name);
    dropMenu(*menu, *m_export, Qt::AlignRight);
    menu->setActiveAction(menu->actions().first());
}

void ReportPage::exportTo(const QString& path, const QString& table)
{
    if (!isPdf(path) && !formats::checkTablePath(path))
        return m_form->toast().tell(tr("The file's name must end in .pdf, .xlsx or .csv."), Tone::Danger);

    // The screen has only the first rows of a long list.
    askForReport(m_desk, m_choice.reader(), m_kind, filter(), GetReport::everyRow, this,
                 [this, path, table](Result<CityReport> report) {
                     report ? write(path, table, std::move(*report)) : m_form->toast().refuse(report.error());
                 });
}

void ReportPage::write(const QString& path, const QString& table, CityReport report)
{
    if (m_writing.isRunning())
        return m_form->toast().tell(tr("Another file is still being written."), Tone::Warning);
    const auto done = [this, path](const auto& written) {
        if (written)
            m_form->toast().tell(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
        else
            m_form->toast().refuse(written.error());
    };
    if (!isPdf(path)) {
        const auto filters = m_choice.describe(report.filter);
        m_writing.start(
            [path, table, filters, report = std::move(report)](const Progress& progress) {
                return formats::writeCityReport(path, report, table, filters, progress);
            },
            done);
        return;
    }
    // The filters may have changed while the engine was at work.
    const bool current = daysOf(report.filter) == days() && m_answered == filter();
    auto paper = paperOf(report, current ? headlines(report) : headlinesOf(report, nullptr, false),
                         current ? caption() : m_choice.describe(report.filter), m_desk.view().city(),
                         m_choice.client().now());
    m_writing.start([path, paper = std::move(paper)](
                        const Progress& progress) { return writePdf(path, paper, progress); },
                    done);
}

} // namespace tiffin::ui
