#include "ui/imports/mapping_panel.h"

#include "ui/imports/table_wording.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>
#include <QWheelEvent>

namespace tiffin::ui {
namespace {

/// The wheel scrolls the list and leaves the choice under the pointer alone.
class StillChoice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString sampleOf(const formats::Sheet& sheet, int headerLine, int index)
{
    const auto row = std::ranges::find_if(sheet.rows, [&](const formats::SheetRow& one) {
        return one.line > headerLine && !one.text(index).isEmpty();
    });
    return row == sheet.rows.end() ? QString() : row->text(index).left(200).simplified();
}

} // namespace

MappingPanel::MappingPanel(TableKind kind, QWidget* parent)
    : QWidget(parent), m_kind(kind), m_headerLine(new QSpinBox), m_scroll(new QScrollArea)
{
    setFixedWidth(280);
    m_headerLine->setObjectName("headerLine");
    m_headerLine->setAccessibleName(tr("Header's line"));
    m_headerLine->setPrefix(tr("Header on line "));
    m_headerLine->setSpecialValueText(tr("No header"));
    m_headerLine->setKeyboardTracking(false);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->viewport()->setAutoFillBackground(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(mutedLabel(tr("Columns in the file"), TextStyle::Heading));
    column->addWidget(m_headerLine);
    column->addWidget(m_scroll, 1);
    connect(m_headerLine, &QSpinBox::valueChanged, this, &MappingPanel::headerLineChosen);
}

QComboBox* MappingPanel::makeChoice(int index)
{
    auto* choice = m_choices[index] = new StillChoice;
    choice->setObjectName(QString("column%1").arg(index));
    choice->setAccessibleName(tr("Read %1 as").arg(m_layout.titleOf(index)));
    choice->setFocusPolicy(Qt::StrongFocus);
    choice->setFixedWidth(132);
    choice->setMaxVisibleItems(16);
    choice->addItem(tr("Ignore"), -1);
    for (const auto column : importedColumns(m_kind))
        choice->addItem(themedIcon(Icon::Check, Tone::Good), TableWording::of(column),
                        static_cast<int>(column));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, index] {
        const int chosen = choice->currentData().toInt();
        m_layout.assign(index, chosen < 0 ? std::nullopt : std::optional(static_cast<Column>(chosen)));
        m_edited = true;
        showChoices();
        emit mappingChanged();
    });
    return choice;
}

void MappingPanel::present(const formats::Sheet& sheet, formats::Layout layout)
{
    m_layout = std::move(layout);
    m_edited = false;
    m_choices.clear();
    const QSignalBlocker quiet(m_headerLine);
    m_headerLine->setRange(0, sheet.rows.back().line);
    m_headerLine->setValue(m_layout.headerLine);

    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setVerticalSpacing(10);
    grid->setColumnStretch(0, 1);
    std::vector<int> indices(m_layout.columns.size());
    std::iota(indices.begin(), indices.end(), 0);
    // A till's export has dozens of columns, of which the few that are read come first.
    std::ranges::stable_partition(indices, [&](int index) { return m_layout.columns[index].has_value(); });
    for (const int index : indices) {
        const auto sample = sampleOf(sheet, m_layout.headerLine, index);
        if (sample.isEmpty() && m_layout.headings[index].isEmpty())
            continue;
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(new Label(m_layout.titleOf(index).left(200), TextStyle::Strong));
        words->addWidget(mutedLabel(sample.isEmpty() ? tr("empty") : sample));
        const int row = grid->rowCount();
        grid->addLayout(words, row, 0);
        grid->addWidget(makeChoice(index), row, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_scroll->setWidget(list);
    list->setAutoFillBackground(false);
    showChoices();
}

void MappingPanel::showChoices()
{
    for (const auto& [index, choice] : m_choices) {
        const QSignalBlocker quiet(choice);
        const auto column = m_layout.columns[index];
        choice->setCurrentIndex(choice->findData(column ? static_cast<int>(*column) : -1));
    }
}

} // namespace tiffin::ui
