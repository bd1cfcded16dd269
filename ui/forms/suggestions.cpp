#include "ui/forms/suggestions.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tiffin::ui {
namespace {

constexpr int suggestionHeight = 28;
constexpr int suggestionsInView = 8;

class SuggestionPainter : public QStyledItemDelegate {
public:
    SuggestionPainter(const std::vector<Suggestion>& rows, QObject* parent)
        : QStyledItemDelegate(parent), m_rows(rows)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {0, suggestionHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& row = m_rows[static_cast<std::size_t>(index.row())];
        const auto& colours = theme();
        const auto placed = [&](const QRect& box) {
            return QStyle::visualRect(option.direction, option.rect, box);
        };
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            paintBox(*painter, option.rect, 5,
                     option.state.testFlag(QStyle::State_Selected) ? colours.selected : colours.hover);
        auto room = option.rect.adjusted(7, 0, -8, 0);
        if (row.icon) {
            paintIcon(*painter, *row.icon, placed({room.left(), room.center().y() - 7, 16, 16}),
                      colours.mutedText);
            room.adjust(24, 0, 0, 0);
        }
        const auto small = fontOf(TextStyle::Small);
        const auto remarkColour =
            row.remarkTone == Tone::Neutral ? colours.mutedText : colours.ink(row.remarkTone);
        room.adjust(
            0, 0, -8 - paintText(*painter, placed(room), row.remark, small, remarkColour, Qt::AlignRight), 0);
        room.adjust(8 + paintText(*painter, placed(room), row.text, fontOf(TextStyle::Body), colours.text), 0,
                    0, 0);
        if (room.width() > 24)
            paintText(*painter, placed(room), row.detail, small, colours.mutedText);
    }

private:
    const std::vector<Suggestion>& m_rows;
};

} // namespace

Suggestions::Suggestions(QLineEdit* line) : QObject(line), m_line(line)
{
    line->installEventFilter(this);
}

Suggestions::~Suggestions()
{
    delete m_list;
}

void Suggestions::offer(std::vector<Suggestion> rows, int marked)
{
    if (rows.empty() || !m_line->isVisible())
        return close();
    if (!m_list)
        makeList();
    m_list->clear();
    m_rows = std::move(rows);
    for (const auto& row : m_rows)
        m_list->addItem(QStringList{row.text, row.detail, row.remark}.join(u' ').simplified());
    place();
    m_list->show();
    m_list->raise();
    m_list->setCurrentRow(marked);
}

void Suggestions::close()
{
    if (m_list)
        m_list->hide();
}

bool Suggestions::isOpen() const
{
    return m_list && !m_list->isHidden();
}

void Suggestions::makeList()
{
    m_list = new QListWidget(m_line->window());
    m_list->setObjectName(m_line->objectName() + "Suggestions");
    m_list->setAccessibleName(tr("Suggestions"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(m_line);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegate(new SuggestionPainter(m_rows, m_list));
    m_list->setStyleSheet(QStringLiteral("QListWidget { padding: 3px; }"));
    setVariant(m_list, Variant::Popup);
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { take(index.row(), false); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && isOpen())
            emit marked(row);
    });
    // A form moves its rows as hints come and go.
    for (auto* holder = m_line->parentWidget(); holder && !holder->isWindow();
         holder = holder->parentWidget())
        holder->installEventFilter(this);
}

void Suggestions::place()
{
    constexpr int frame = 8;
    constexpr int gap = 3;
    const auto* window = m_line->window();
    const QRect line(m_line->mapTo(window, QPoint()), m_line->size());
    const int wanted = std::min(m_list->count(), suggestionsInView);
    const int fitBelow = (window->height() - line.bottom() - frame - 2 * gap) / suggestionHeight;
    const int fitAbove = (line.top() - frame - 2 * gap) / suggestionHeight;
    const bool below = fitBelow >= std::min(wanted, 4) || fitBelow >= fitAbove;
    const int height =
        std::clamp(below ? fitBelow : fitAbove, 1, std::max(wanted, 1)) * suggestionHeight + frame;
    m_list->setGeometry(line.left(), below ? line.bottom() + gap : line.top() - gap - height, line.width(),
                        height);
}

bool Suggestions::eventFilter(QObject* watched, QEvent* event)
{
    const auto type = event->type();
    if ((type == QEvent::Move || type == QEvent::Resize) && isOpen())
        place();
    if (watched != m_line)
        return false;
    if (type == QEvent::FocusOut || type == QEvent::Hide)
        close();
    else if (type == QEvent::MouseButtonRelease && !isOpen())
        emit wanted();
    return type == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

bool Suggestions::press(const QKeyEvent& key)
{
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (!isOpen()) {
        if (key.key() == Qt::Key_Down)
            emit wanted();
        return key.key() == Qt::Key_Down;
    }
    const int row = m_list->currentRow();
    switch (key.key()) {
    case Qt::Key_Down:
    case Qt::Key_Up:
        m_list->setCurrentRow(std::clamp(row + (key.key() == Qt::Key_Down ? 1 : -1), 0, m_list->count() - 1));
        announce(m_line, m_list->currentIndex().data().toString());
        return true;
    case Qt::Key_Escape:
        close();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        take(row, false);
        return row >= 0;
    case Qt::Key_Tab:
        take(m_takenByTab ? row : -1, true);
        return false;
    default:
        return false;
    }
}

void Suggestions::take(int row, bool byTab)
{
    close();
    if (row >= 0)
        emit taken(row, byTab);
}

} // namespace tiffin::ui
