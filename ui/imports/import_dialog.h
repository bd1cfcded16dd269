#pragma once

#include "formats/tables/shaping.h"
#include "ui/forms/job.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/theme.h"

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class MappingPanel;
class PreviewPanel;
class RestaurantChoice;

/// Takes a CSV file or a workbook, shows its rows as they are understood, and imports all of them or none.
/// It deletes itself when it closes.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    ImportDialog(Client& client, TableKind kind, QWidget* parent = nullptr);

    /// Whose dishes or orders the rows are, where they do not say.
    void setRestaurant(RestaurantId restaurant);
    void openFile(const QString& path);
    /// A file to fill in, as CSV or XLSX by its name.
    void saveTemplate(const QString& path);
    /// Does nothing while the import is being written.
    void reject() override;

signals:
    /// With a sentence that says what was added and changed.
    void imported(const QString& summary);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeInvitation();
    QWidget* makeReview();
    QLayout* makeButtons();
    void chooseFile();
    void readFile();
    void showFile(formats::TableFile file);
    void guessMapping(std::optional<int> headerLine = {});
    void preview();
    void check(formats::ShapedTable shaped);
    void showReport(ImportReport report);
    void runImport();
    /// Nothing can be imported until the next preview, and the answer to an earlier one is dropped.
    void beginAgain(const QString& doing);
    void refuse(const QString& reason);
    void say(const QString& sentence, std::optional<Tone> tone = {});

    Client& m_client;
    TableKind m_kind;
    QString m_path;
    std::shared_ptr<const formats::TableFile> m_file;
    std::shared_ptr<formats::AddressFinder> m_addresses;
    formats::ShapedTable m_shaped;
    int m_round = 0;
    bool m_writing = false;
    Job m_job;

    QStackedWidget* m_pages;
    Label* m_fileName;
    QComboBox* m_sheet;
    QComboBox* m_encoding;
    RestaurantChoice* m_restaurant;
    MappingPanel* m_mapping;
    PreviewPanel* m_preview;
    Label* m_summary;
    QPushButton* m_import;
};

} // namespace tiffin::ui
