#include "ui/imports/export_dialog.h"

#include "formats/tables/writing.h"
#include "protocol/local_time.h"
#include "ui/imports/restaurant_choice.h"
#include "ui/imports/table_files.h"
#include "ui/imports/table_wording.h"
#include "ui/widgets/label.h"

#include <QFileInfo>

namespace tiffin::ui {
namespace {

QDateTime cityTime(const Client& client)
{
    return localTime(client.view().city(), client.now());
}

} // namespace

ExportDialog::ExportDialog(Client& client, TableKind kind, QWidget* parent)
    : FormDialog(TableWording::exportTitle(kind), tr("Save as…"), parent), m_client(client), m_kind(kind)
{
    addParagraph(kind == TableKind::Orders
                     ? tr("An Excel workbook or a CSV file, with customers' names, phones and addresses. "
                          "Erasing a customer later does not reach it.")
                     : tr("An Excel workbook or a CSV file. You can edit it and import it again: what you "
                          "changed is updated, and nothing is added twice."));
    if (isOfARestaurant(kind))
        m_restaurant = form().addRow(tr("Restaurant"), new RestaurantChoice(client, tr("All restaurants")));
    if (kind == TableKind::Orders) {
        m_period = form().addRow(tr("Placed"), new QComboBox);
        m_period->setObjectName("period");
        m_period->addItem(tr("Today"), 1);
        m_period->addItem(tr("In the last 7 days"), 7);
        m_period->addItem(tr("In the last 31 days"), 31);
        m_period->addItem(tr("At any time"), 0);
        m_period->setCurrentIndex(2);
    }
    m_progress = addParagraph({});
    m_progress->hide();
    form().addWide(new JobBar(m_job));
    connect(this, &FormDialog::submitted, this, [this] {
        const auto name =
            QString::fromStdString(nameOf(m_kind)) + u'-' + cityTime(m_client).date().toString(Qt::ISODate);
        askWhereToSaveTable(this, name, [this](const QString& path) { saveAs(path); });
    });
}

void ExportDialog::setRestaurant(RestaurantId restaurant)
{
    if (m_restaurant)
        m_restaurant->choose(restaurant);
}

void ExportDialog::saveAs(const QString& path)
{
    if (const auto named = formats::checkTablePath(path); !named)
        return giveUp(named.error());
    m_path = path;
    m_rows.clear();
    setBusy(true);
    ExportTable query{m_kind, m_restaurant ? m_restaurant->chosen() : std::nullopt};
    if (const int days = m_period ? m_period->currentData().toInt() : 0; days > 0) {
        const auto now = cityTime(m_client);
        query.since =
            Time(Millis(now.date().addDays(1 - days).startOfDay(now.timeZone()).toMSecsSinceEpoch()));
    }
    fetch(query);
}

void ExportDialog::fetch(const ExportTable& query)
{
    m_client.send(actorForTables(m_client, m_kind), query, this,
                  [this, next = query](Result<Paged<ExportedRow>> page) mutable {
                      if (!page)
                          return giveUp(page.error());
                      std::ranges::move(page->items, std::back_inserter(m_rows));
                      m_progress->setText(tr("Rows so far: %L1").arg(m_rows.size()));
                      m_progress->setVisible(page->next.has_value());
                      next.cursor = page->next;
                      if (next.cursor)
                          fetch(next);
                      else
                          write();
                  });
}

void ExportDialog::write()
{
    m_job.start(
        [this](const Progress& progress) {
            return formats::writeTable(m_path, m_kind, exportedColumns(m_kind), m_rows, progress);
        },
        [this](const Result<>& written) {
            if (!written)
                return giveUp(written.error());
            emit exported(tr("Saved %n row(s) to %1.", nullptr, static_cast<int>(m_rows.size()))
                              .arg(QFileInfo(m_path).fileName()));
            accept();
        });
}

void ExportDialog::giveUp(const Error& error)
{
    setBusy(false);
    m_progress->hide();
    refuse(error.message);
}

} // namespace tiffin::ui
