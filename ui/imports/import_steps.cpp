// What ImportDialog does with a file: read, map, preview and import.

#include "ui/imports/import_dialog.h"
#include "ui/imports/mapping_panel.h"
#include "ui/imports/preview_panel.h"
#include "ui/imports/restaurant_choice.h"
#include "ui/widgets/label.h"

#include <QFileInfo>
#include <QPushButton>
#include <QStackedWidget>

namespace tiffin::ui {

void ImportDialog::beginAgain(const QString& doing)
{
    ++m_round;
    m_import->setEnabled(false);
    say(doing, Tone::Neutral);
}

void ImportDialog::refuse(const QString& reason)
{
    m_preview->refuse(reason);
    say(reason, Tone::Danger);
}

void ImportDialog::openFile(const QString& path)
{
    m_path = path;
    m_file.reset();
    m_encoding->clear();
    m_pages->setCurrentIndex(0);
    readFile();
}

void ImportDialog::readFile()
{
    beginAgain({});
    m_job.start(
        [path = m_path, country = m_client.view().city().country, encoding = m_encoding->currentText()](
            const Progress& progress) { return formats::readTableFile(path, {country, encoding, progress}); },
        [this](Result<formats::TableFile> file) {
            if (file)
                return showFile(std::move(*file));
            // What was read before is no longer what the file holds.
            m_file.reset();
            refuse(file.error().message);
        });
}

void ImportDialog::showFile(formats::TableFile file)
{
    const auto earlier = std::exchange(m_file, std::make_shared<formats::TableFile>(std::move(file)));
    m_fileName->setText(QFileInfo(m_path).fileName());
    if (m_encoding->count() == 0 && !m_file->guessedEncoding.isEmpty()) {
        QStringList pages{m_file->guessedEncoding,
                          "windows-1252",
                          "windows-1250",
                          "windows-1251",
                          "windows-1253",
                          "windows-1254",
                          "windows-1255",
                          "windows-1256",
                          "windows-1257",
                          "IBM850",
                          "macintosh",
                          "GB18030",
                          "Big5",
                          "windows-31j",
                          "windows-949",
                          "UTF-8"};
        pages.removeDuplicates();
        m_encoding->addItems(pages);
    }
    m_encoding->setVisible(m_encoding->count() > 0);

    const QSignalBlocker quiet(m_sheet);
    const auto chosen = m_sheet->currentText();
    m_sheet->clear();
    for (const auto& sheet : m_file->sheets)
        m_sheet->addItem(tr("Sheet: %1").arg(sheet.name.left(40)));
    const int same = earlier ? m_sheet->findText(chosen) : -1;
    m_sheet->setCurrentIndex(same >= 0 ? same : formats::likeliestSheets(*m_file, m_kind).front());
    m_sheet->setVisible(m_sheet->count() > 1);
    m_pages->setCurrentIndex(1);

    // A file that is read again keeps the mapping that was made for it, as long as its header is the same.
    const auto& mapping = m_mapping->mapping();
    const auto& sheet = m_file->sheets[m_sheet->currentIndex()];
    if (earlier && m_mapping->isEdited() &&
        formats::guessLayout(sheet, m_kind, {}, mapping.headerLine).headings == mapping.headings)
        preview();
    else
        guessMapping();
}

void ImportDialog::guessMapping(std::optional<int> headerLine)
{
    if (!m_file)
        return;
    const auto& sheet = m_file->sheets[m_sheet->currentIndex()];
    m_mapping->present(sheet, formats::guessLayout(sheet, m_kind, m_restaurant->currentText(), headerLine));
    preview();
}

void ImportDialog::preview()
{
    if (!m_file)
        return;
    beginAgain({});
    if (!m_addresses)
        m_addresses =
            std::make_shared<formats::AddressFinder>(m_client.streetMap(), m_client.view().city().country);
    m_job.start(
        [file = m_file, sheet = m_sheet->currentIndex(), layout = m_mapping->mapping(), kind = m_kind,
         addresses = m_addresses](const Progress& progress) -> Result<formats::ShapedTable> {
            auto shaped = formats::shapeTable(file->sheets[sheet], layout, kind);
            TIFFIN_TRY(shaped);
            TIFFIN_TRY(addresses->locate(shaped->table, progress));
            return shaped;
        },
        [this](Result<formats::ShapedTable> shaped) {
            if (shaped)
                check(std::move(*shaped));
            else
                refuse(shaped.error().message);
        });
}

void ImportDialog::check(formats::ShapedTable shaped)
{
    m_shaped = std::move(shaped);
    auto& table = m_shaped.table;
    if (isOfARestaurant(m_kind))
        table.restaurantId = m_restaurant->chosen();
    if (const auto fits =
            checkColumns(m_kind, table.columns, table.restaurantId || !table.restaurant.isEmpty());
        !fits)
        return refuse(fits.error().message);
    beginAgain(tr("Checking the rows…"));
    m_client.send(actorForTables(m_client, m_kind), PreviewImport{table}, this,
                  [this, round = m_round](Result<ImportReport> report) {
                      if (round != m_round)
                          return;
                      if (report)
                          showReport(std::move(*report));
                      else
                          refuse(report.error().message);
                  });
}

void ImportDialog::showReport(ImportReport report)
{
    m_shaped.complete(report);
    m_preview->present(report, m_shaped.table.columns, m_client.view().city());
    const auto bad =
        static_cast<int>(std::ranges::count(report.rows, RowOutcome::Bad, &UnderstoodRow::outcome));
    const auto& counts = report.counts;
    if (bad > 0)
        return say(tr("Rows with errors: %L1 of %L2. Nothing is imported until all are corrected.")
                       .arg(bad)
                       .arg(report.rows.size()),
                   Tone::Danger);
    if (counts.added + counts.changed == 0)
        return say(counts.unchanged > 0 ? tr("Nothing to import: it is all there already.")
                                        : tr("Nothing to import."));
    say(tr("After this import: %1.").arg(describe(counts)));
    m_import->setEnabled(true);
    m_import->setDefault(true);
}

void ImportDialog::runImport()
{
    beginAgain(tr("Importing…"));
    m_writing = true;
    m_pages->setEnabled(false);
    m_client.send(actorForTables(m_client, m_kind), ImportTable{m_shaped.table}, this,
                  [this](Result<ImportCounts> counts) {
                      m_writing = false;
                      m_pages->setEnabled(true);
                      if (counts) {
                          counts->skipped += m_shaped.skipped;
                          emit imported(tr("Imported: %1.").arg(describe(*counts)));
                          accept();
                      } else if (counts.error().code == ErrorCode::Invalid) {
                          // Something changed after the preview, and a new one says what.
                          preview();
                      } else {
                          say(counts.error().message, Tone::Danger);
                          m_import->setEnabled(true);
                      }
                  });
}

} // namespace tiffin::ui
