#include "ui/imports/import_dialog.h"

#include "formats/tables/writing.h"
#include "ui/forms/page.h"
#include "ui/imports/mapping_panel.h"
#include "ui/imports/preview_panel.h"
#include "ui/imports/restaurant_choice.h"
#include "ui/imports/table_files.h"
#include "ui/imports/table_wording.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

namespace tiffin::ui {
namespace {

class DropZone : public QWidget {
public:
    explicit DropZone(TableKind kind) : m_kind(kind) { speakPaintedWords(this); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().outline, 1, Qt::DashLine));
        painter.setBrush(theme().window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        paintEmptyState(painter, QRect(0, height() / 2 - 140, width(), 180),
                        {Icon::Upload, ImportDialog::tr("Drop a CSV or Excel file here"),
                         ImportDialog::tr("You see its rows as Tiffin understands them before anything "
                                          "changes. Up to %1 MB and %L2 rows.")
                             .arg(formats::largestTableFile / 1'000'000)
                             .arg(mostRowsOf(m_kind))});
    }

private:
    TableKind m_kind;
};

QString droppedPath(const QMimeData& dropped)
{
    return dropped.urls().size() == 1 ? dropped.urls().constFirst().toLocalFile() : QString();
}

QPushButton* dialogButton(const char* name, const QString& text, std::optional<Icon> icon = {},
                          Variant variant = Variant::Plain)
{
    auto* button = makeFormButton(name, text, icon, variant);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ImportDialog::ImportDialog(Client& client, TableKind kind, QWidget* parent)
    : Dialog(parent),
      m_client(client),
      m_kind(kind),
      m_pages(new QStackedWidget),
      m_fileName(new Label({}, TextStyle::Strong)),
      m_sheet(new QComboBox),
      m_encoding(new QComboBox),
      m_restaurant(new RestaurantChoice(client, tr("As each row says"))),
      m_mapping(new MappingPanel(kind)),
      m_preview(new PreviewPanel(kind)),
      m_summary(new Label),
      m_import(dialogButton("import", tr("Import"), {}, Variant::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setWindowTitle(TableWording::importTitle(kind));
    resize(QSize(1160, 660).boundedTo(screen()->availableSize() - QSize(40, 60)));
    auto* needs = mutedLabel(TableWording::needs(kind), TextStyle::Body);
    needs->setWordWrap(true);
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(makeReview());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(4);
    column->addWidget(new Label(windowTitle(), TextStyle::Title));
    column->addWidget(needs);
    column->addSpacing(10);
    column->addWidget(m_pages, 1);
    column->addSpacing(10);
    column->addWidget(new JobBar(m_job));
    column->addLayout(makeButtons());

    connect(m_encoding, &QComboBox::activated, this, &ImportDialog::readFile);
    connect(m_sheet, &QComboBox::currentIndexChanged, this, [this] { guessMapping(); });
    connect(m_mapping, &MappingPanel::headerLineChosen, this, [this](int line) { guessMapping(line); });
    connect(m_mapping, &MappingPanel::mappingChanged, this, &ImportDialog::preview);
    connect(m_restaurant, &QComboBox::currentIndexChanged, this, [this] {
        if (m_mapping->isEdited())
            preview();
        else
            guessMapping(m_mapping->mapping().headerLine);
    });
}

QWidget* ImportDialog::makeInvitation()
{
    auto* zone = new DropZone(m_kind);
    auto* choose = dialogButton("chooseFile", tr("Choose a file…"), Icon::Folder, Variant::Primary);
    choose->setAutoDefault(true);
    connect(choose, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    auto* column = new QVBoxLayout(zone);
    column->addStretch();
    column->addSpacing(110);
    column->addWidget(choose, 0, Qt::AlignHCenter);
    column->addStretch();
    return zone;
}

QWidget* ImportDialog::makeReview()
{
    auto* another = dialogButton("chooseAnother", tr("Choose another…"), Icon::Folder);
    auto* again = dialogButton("readAgain", tr("Read again"), Icon::Undo);
    again->setToolTip(tr("After you have corrected the file and saved it"));
    connect(another, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    connect(again, &QPushButton::clicked, this, &ImportDialog::readFile);
    m_sheet->setObjectName("sheet");
    m_sheet->setAccessibleName(tr("Sheet"));
    m_sheet->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_encoding->setObjectName("encoding");
    m_encoding->setAccessibleName(tr("Encoding"));
    m_encoding->setToolTip(
        tr("The file is not Unicode. If its letters come out wrong, choose another encoding."));
    m_encoding->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_restaurant->setAccessibleName(tr("Restaurant"));

    auto* source = new QHBoxLayout;
    source->setSpacing(8);
    source->addWidget(m_fileName);
    source->addSpacing(4);
    for (auto* part : std::initializer_list<QWidget*>{m_sheet, m_encoding, again, another})
        source->addWidget(part);
    source->addStretch();
    auto* whose = mutedLabel(tr("Restaurant"), TextStyle::Body);
    for (auto* part : std::initializer_list<QWidget*>{whose, m_restaurant}) {
        source->addWidget(part);
        if (!isOfARestaurant(m_kind))
            part->hide();
    }
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    body->addWidget(m_mapping);
    body->addWidget(m_preview, 1);

    auto* review = new QWidget;
    auto* column = new QVBoxLayout(review);
    column->setContentsMargins({});
    column->setSpacing(16);
    column->addLayout(source);
    column->addLayout(body, 1);
    return review;
}

QLayout* ImportDialog::makeButtons()
{
    auto* blank = dialogButton("saveTemplate", tr("Save a template…"), Icon::Download);
    auto* cancel = dialogButton("cancel", tr("Cancel"));
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_import->setEnabled(false);
    connect(blank, &QPushButton::clicked, this, [this] {
        askWhereToSaveTable(this, QString::fromStdString(nameOf(m_kind)),
                            [this](const QString& path) { saveTemplate(path); });
    });
    connect(cancel, &QPushButton::clicked, this, &ImportDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &ImportDialog::runImport);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(blank);
    row->addWidget(m_summary, 1);
    row->addSpacing(8);
    row->addWidget(cancel);
    row->addWidget(m_import);
    return row;
}

void ImportDialog::setRestaurant(RestaurantId restaurant)
{
    m_restaurant->choose(restaurant);
}

void ImportDialog::saveTemplate(const QString& path)
{
    if (const auto saved = formats::writeTemplate(path, m_kind))
        say(tr("Saved %1. Fill it in, and then choose it here.").arg(QFileInfo(path).fileName()));
    else
        say(saved.error().message, Tone::Danger);
}

void ImportDialog::reject()
{
    if (!m_writing || !m_client.isConnected())
        QDialog::reject();
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!m_writing && !droppedPath(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent* event)
{
    openFile(droppedPath(*event->mimeData()));
}

void ImportDialog::chooseFile()
{
    askTableToOpen(this, [this](const QString& path) { openFile(path); });
}

void ImportDialog::say(const QString& sentence, std::optional<Tone> tone)
{
    m_summary->setText(sentence);
    m_summary->setTone(tone);
}

} // namespace tiffin::ui
