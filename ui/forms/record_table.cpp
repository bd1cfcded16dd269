#include "ui/forms/record_table.h"

#include "ui/forms/column_fitter.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/empty_list.h"
#include "ui/widgets/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace tiffin::ui {

namespace {

constexpr int recordHeight = 34;
constexpr int recordPadding = ColumnFitter::padding;

class RecordPainter : public QStyledItemDelegate {
public:
    RecordPainter(const RecordModel& model, QWidget* table)
        : QStyledItemDelegate(table), m_model(model), m_table(table)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& box = option.rect;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(box, theme().selected);
            if (index.column() == 0) {
                painter->fillRect(
                    QStyle::visualRect(option.direction, box, {box.topLeft(), QSize(3, box.height())}),
                    m_table->hasFocus() ? theme().ink(Tone::Accent) : theme().edge);
            }
        }
        painter->fillRect(box.left(), box.bottom(), box.width(), 1, theme().line);

        const auto& cell = m_model.cellAt(index);
        const auto inner = box.adjusted(recordPadding, 0, -recordPadding, -1);
        const auto alignment = m_model.columns()[static_cast<std::size_t>(index.column())].alignment;
        if (cell.icon) {
            const Chip chip{cell.text, *cell.icon, cell.tone.value_or(Tone::Neutral)};
            const QSize size(std::min(chipWidth(chip), inner.width()), Chip::usualHeight);
            paintChip(*painter,
                      QStyle::alignedRect(option.direction, alignment | Qt::AlignVCenter, size, inner), chip);
        } else {
            paintText(*painter, inner, cell.text.simplified(),
                      fontOf(index.column() == 0 ? TextStyle::Strong : TextStyle::Body),
                      cell.tone ? theme().ink(*cell.tone) : theme().text, alignment);
        }
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        const auto text = index.data().toString();
        if (textWidth(text, fontOf(TextStyle::Strong)) > option.rect.width() - 2 * recordPadding)
            QToolTip::showText(event->globalPos(), plainToolTip(text), view);
        else
            QToolTip::hideText();
        return true;
    }

private:
    const RecordModel& m_model;
    const QWidget* m_table;
};

class TableSearch : public QLineEdit {
public:
    explicit TableSearch(RecordTable* table) : m_table(table) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        if (key == Qt::Key_Escape && !text().isEmpty()) {
            clear();
        } else if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter) {
            QLineEdit::keyPressEvent(event);
        } else if (m_table->records().rowCount() > 0) {
            m_table->choose(m_table->records().idAt(0));
            m_table->setFocus();
        }
    }

private:
    RecordTable* m_table;
};

} // namespace

RecordTable::RecordTable(std::vector<RecordColumn> columns, QWidget* parent)
    : QTableView(parent), m_model(new RecordModel(std::move(columns), this))
{
    QTableView::setModel(m_model);
    setItemDelegate(new RecordPainter(*m_model, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(recordHeight);

    auto* heading = horizontalHeader();
    heading->setFont(fontOf(TextStyle::Small));
    heading->setHighlightSections(false);
    heading->setTextElideMode(Qt::ElideRight);
    heading->setSectionResizeMode(QHeaderView::Fixed);
    m_fitter = new ColumnFitter(*heading, *m_model);
    heading->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordTable::tellChoice);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit opened(m_model->idAt(index.row())); });
}

void RecordTable::setRows(std::vector<RecordRow> rows)
{
    keepingChoice([&] { m_model->setRows(std::move(rows)); });
    m_fitter->fit();
}

void RecordTable::setSearch(const QString& search)
{
    keepingChoice([&] { m_model->setSearch(search); });
    if (const auto id = chosen())
        choose(*id);
}

void RecordTable::setEmptyState(EmptyState state)
{
    m_empty = std::move(state);
    viewport()->update();
}

std::optional<std::int64_t> RecordTable::chosen() const
{
    const auto picked = selectionModel()->selectedIndexes();
    return picked.isEmpty() ? std::nullopt : std::optional(m_model->idAt(picked.first().row()));
}

void RecordTable::choose(std::int64_t id)
{
    if (const auto index = m_model->index(m_model->rowOf(id), 0); index.isValid()) {
        selectionModel()->setCurrentIndex(index,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(index);
    }
}

void RecordTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    paintIfEmpty(*this, m_model->total() == 0 ? m_empty
                                              : EmptyState{Icon::Search, tr("Nothing matches"),
                                                           tr("Try fewer letters, or clear the search.")});
}

void RecordTable::keyPressEvent(QKeyEvent* event)
{
    const auto id = chosen();
    if (id && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit opened(*id);
    else if (id && event->key() == Qt::Key_Delete)
        emit removalAsked(*id);
    else
        QTableView::keyPressEvent(event);
}

void RecordTable::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    const bool byKeyboard =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byKeyboard && !chosen() && m_model->rowCount() > 0)
        choose(m_model->idAt(0));
}

// Qt moves the selection to a neighbour of a row that goes, and the next Delete would then hit the wrong one.
void RecordTable::keepingChoice(const std::function<void()>& change)
{
    const auto before = chosen();
    const bool scrolls = hasAutoScroll();
    m_changing = true;
    setAutoScroll(false);
    change();
    if (chosen() != before)
        selectionModel()->clear();
    setAutoScroll(scrolls);
    m_changing = false;
    viewport()->update();
    tellChoice();
}

void RecordTable::tellChoice()
{
    if (!m_changing && std::exchange(m_told, chosen()) != chosen())
        emit chosenChanged();
}

QLineEdit* makeSearchField(const QString& placeholder, RecordTable* table)
{
    auto* field = new TableSearch(table);
    field->setObjectName("listSearch");
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setMaxLength(100);
    field->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    return field;
}

} // namespace tiffin::ui
