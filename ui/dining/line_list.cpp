#include "ui/dining/line_list.h"

#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/empty_list.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScroller>
#include <QStyledItemDelegate>

namespace tiffin::ui {
namespace {

bool hasSecondLine(const ListLine& line)
{
    return !line.detail.isEmpty() || !line.note.isEmpty();
}

int heightOf(const ListLine& line)
{
    if (line.key == 0)
        return 28;
    return hasSecondLine(line) ? 48 : 38;
}

} // namespace

class LineList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(LineList& list) : QStyledItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& line = m_list.m_lines[static_cast<std::size_t>(index.row())];
        const auto& colours = theme();
        const auto box = option.rect.adjusted(8, 0, -8, 0);
        if (line.key == 0) {
            Strip(*painter, box.adjusted(0, 8, 0, 0))
                .endText(line.remark, TextStyle::Small, colours.mutedText)
                .text(line.title, TextStyle::Heading, colours.mutedText);
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected) || option.state.testFlag(QStyle::State_MouseOver)) {
            const bool chosen = option.state.testFlag(QStyle::State_Selected);
            paintBox(*painter, option.rect.adjusted(0, 1, 0, -1), 6,
                     chosen ? colours.selected : colours.hover);
        }
        paintLine(*painter, box, line);
    }

private:
    void paintLine(QPainter& painter, const QRect& box, const ListLine& line) const
    {
        const auto& colours = theme();
        const auto ink = line.faded ? colours.mutedText : colours.text;
        const bool two = hasSecondLine(line);
        Strip first(painter, two ? QRect(box.left(), box.top() + 5, box.width(), 22) : box);
        paintText(painter, first.take(m_list.m_leadWidth), line.lead, fontOf(TextStyle::Strong), ink);
        if (line.chip)
            first.endChip(*line.chip);
        first.endText(line.remark, TextStyle::Small, colours.mutedText);
        paintText(painter, first.rest(), line.title, fontOf(14, line.faded ? QFont::Normal : QFont::Medium),
                  ink);
        if (!two)
            return;
        Strip second(painter, QRect(box.left(), box.top() + 26, box.width(), 17));
        second.take(m_list.m_leadWidth);
        if (!line.detail.isEmpty())
            second.text(line.detail, TextStyle::Small, colours.mutedText);
        second.text(line.note, TextStyle::Small, line.faded ? colours.mutedText : colours.ink(Tone::Warning));
    }

    LineList& m_list;
};

LineList::LineList(const char* name, const QString& accessibleName, EmptyState empty, QWidget* parent)
    : QListWidget(parent), m_empty(std::move(empty))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new Painter(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setStyleSheet("QListWidget { background: transparent; }");
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (const auto key = m_lines[static_cast<std::size_t>(index.row())].key; key != 0)
            emit opened(key);
    });
}

void LineList::setLines(std::vector<ListLine> lines)
{
    if (lines == m_lines)
        return;
    const auto current = currentKey();
    while (count() > std::ssize(lines))
        delete takeItem(count() - 1);
    m_lines = std::move(lines);
    m_leadWidth = 0;
    int row = 0;
    for (const auto& line : m_lines) {
        auto* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const auto text = Wording::dotted({line.lead, line.title, line.detail, line.note, line.remark,
                                           line.chip ? line.chip->text : QString()});
        entry->setText(text);
        entry->setToolTip(line.key == 0 ? QString() : plainToolTip(text));
        entry->setSizeHint({1, heightOf(line)});
        entry->setFlags(line.key == 0 ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        m_leadWidth = std::max(m_leadWidth, widthOf(line.lead, TextStyle::Strong) + 2);
        ++row;
    }
    if (current != currentKey())
        setCurrentKey(current);
    viewport()->update();
}

std::int64_t LineList::currentKey() const
{
    const int row = currentRow();
    return row >= 0 && row < std::ssize(m_lines) ? m_lines[static_cast<std::size_t>(row)].key : 0;
}

void LineList::setCurrentKey(std::int64_t key)
{
    const auto line = std::ranges::find(m_lines, key, &ListLine::key);
    setCurrentRow(key == 0 || line == m_lines.end() ? -1 : static_cast<int>(line - m_lines.begin()));
}

QPoint LineList::menuPoint() const
{
    return viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft() + QPoint(24, 0));
}

void LineList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    paintIfEmpty(*this, m_empty);
}

void LineList::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && currentKey() != 0)
        emit opened(currentKey());
    else if (event->text().isEmpty())
        QListWidget::keyPressEvent(event);
    else
        event->ignore();
}

} // namespace tiffin::ui
