#include "ui/ordering/basket.h"

#include "core/local_text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tiffin::ui {
namespace {

constexpr int basketLineHeight = 28;
constexpr int basketDetailHeight = 16;
constexpr int stepperSide = 22;
constexpr int quantityWidth = 26;
constexpr int mostInLine = 999;

QRect stepperOf(const QRect& row, int by, Qt::LayoutDirection direction)
{
    const int left = row.left() + 2 + (by > 0 ? stepperSide + quantityWidth : 0);
    return QStyle::visualRect(direction, row, {left, row.top() + 3, stepperSide, stepperSide});
}

} // namespace

class Basket::LinePainter : public QStyledItemDelegate {
public:
    explicit LinePainter(Basket* basket) : QStyledItemDelegate(basket), m_basket(*basket) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const bool detailed = !detailsOf(m_basket.m_lines[index.row()]).isEmpty();
        return {0, basketLineHeight + (detailed ? basketDetailHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& line = m_basket.m_lines[index.row()];
        const auto& colours = theme();
        const auto placed = [&](const QRect& box) {
            return QStyle::visualRect(option.direction, option.rect, box);
        };
        if (option.state.testFlag(QStyle::State_Selected) && m_basket.hasFocus())
            paintBox(*painter, option.rect, 5, colours.selected);
        const auto less = stepperOf(option.rect, -1, option.direction);
        const auto more = stepperOf(option.rect, 1, option.direction);
        paintIcon(*painter, line.quantity > 1 ? Icon::Minus : Icon::Trash, less.adjusted(4, 4, -4, -4),
                  colours.mutedText);
        paintIcon(*painter, Icon::Plus, more.adjusted(4, 4, -4, -4), colours.mutedText);
        paintText(*painter, less | more, localNumber(line.quantity), fontOf(TextStyle::Strong), colours.text,
                  Qt::AlignHCenter);

        auto room = option.rect.adjusted(2 * stepperSide + quantityWidth + 8, 0, -4, 0);
        room.setHeight(basketLineHeight);
        paintText(*painter, placed({room.left(), room.bottom() - 4, room.width(), basketDetailHeight}),
                  detailsOf(line), fontOf(TextStyle::Small), colours.mutedText);
        const auto trouble = m_basket.troubleWith(line);
        const auto price = m_basket.m_prices[index.row()];
        const int used =
            paintText(*painter, placed(room), trouble.isEmpty() && price ? Wording::money(*price) : trouble,
                      fontOf(TextStyle::Body), trouble.isEmpty() ? colours.text : colours.ink(Tone::Danger),
                      Qt::AlignRight);
        paintText(*painter, placed(room.adjusted(0, 0, -used - 8, 0)), m_basket.nameOf(line),
                  fontOf(TextStyle::Body), colours.text);
    }

private:
    const Basket& m_basket;
};

Basket::Basket(const Client& client, QWidget* parent) : QListWidget(parent), m_client(client)
{
    setObjectName("basket");
    setAccessibleName(tr("Dishes ordered"));
    setItemDelegate(new LinePainter(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(2 * basketLineHeight);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setStyleSheet(QStringLiteral("QListWidget { background: transparent; }"));
}

void Basket::setRestaurant(RestaurantId restaurant)
{
    m_putAside[std::exchange(m_restaurant, restaurant)] = m_lines;
    m_lines = m_putAside[restaurant];
    m_prices.clear();
    present(0);
}

void Basket::add(const PlaceOrder::Line& line)
{
    const auto like = std::ranges::find_if(m_lines, [&](const PlaceOrder::Line& other) {
        return other.itemId == line.itemId && other.note == line.note &&
               std::ranges::is_permutation(other.options, line.options);
    });
    const auto row = static_cast<int>(like - m_lines.begin());
    if (like == m_lines.end())
        m_lines.push_back(line);
    else
        like->quantity = std::min(like->quantity + line.quantity, mostInLine);
    if (const auto* dish = m_client.view().dishes().find(line.itemId))
        m_names[dish->id] = dish->name;
    present(row);
}

void Basket::removeLine(int row)
{
    m_lines.erase(m_lines.begin() + row);
    m_prices.erase(m_prices.begin() + row);
    present(row);
}

void Basket::setPrices(std::vector<std::optional<Money>> prices)
{
    m_prices = std::move(prices);
    m_prices.resize(m_lines.size());
    viewport()->update();
}

int Basket::portionsOf(DishId dish) const
{
    int portions = 0;
    for (const auto& line : m_lines)
        portions += line.itemId == dish ? line.quantity : 0;
    return portions;
}

std::optional<int> Basket::portionsLeft(const Dish& dish) const
{
    if (!dish.isAvailable())
        return 0;
    return dish.stock ? std::optional(std::max(0, *dish.stock - portionsOf(dish.id))) : std::nullopt;
}

QString Basket::detailsOf(const PlaceOrder::Line& line)
{
    return Wording::dotted(
        {localList(line.options), line.note.isEmpty() ? QString() : tr("“%1”").arg(line.note)});
}

QString Basket::troubleWith(const PlaceOrder::Line& line) const
{
    const auto* dish = m_client.view().dishes().find(line.itemId);
    if (!dish || !dish->isAvailable())
        return dish ? tr("Sold out") : tr("Off the menu");
    return dish->stock && *dish->stock < portionsOf(dish->id) ? tr("Only %n left", nullptr, *dish->stock)
                                                              : QString();
}

QString Basket::nameOf(const PlaceOrder::Line& line) const
{
    const auto found = m_names.find(line.itemId);
    return found == m_names.end() ? QString() : found->second;
}

int Basket::stepAt(QPoint point) const
{
    const auto row = visualRect(indexAt(point));
    for (const int by : {-1, 1}) {
        if (row.isValid() && stepperOf(row, by, layoutDirection()).contains(point))
            return by;
    }
    return 0;
}

void Basket::step(int row, int by)
{
    auto& line = m_lines[row];
    line.quantity = std::min(line.quantity + by, mostInLine);
    if (line.quantity == 0)
        return removeLine(row);
    present(row);
}

void Basket::present(int current)
{
    m_prices.resize(m_lines.size());
    clear();
    for (const auto& line : m_lines)
        addItem(Wording::dotted({localNumber(line.quantity) + " × " + nameOf(line), detailsOf(line)}));
    setCurrentRow(std::min(current, count() - 1));
    if (m_lines.empty() && hasFocus())
        emit left();
    setFocusPolicy(m_lines.empty() ? Qt::NoFocus : Qt::StrongFocus);
    emit linesChanged();
}

void Basket::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int row = currentRow();
    if (row < 0 || event->modifiers().testFlag(Qt::ControlModifier))
        event->ignore();
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        step(row, key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        removeLine(row);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit editAsked(row);
    else if (key == Qt::Key_Escape || (key == Qt::Key_Down && row == count() - 1))
        emit left();
    else
        QListWidget::keyPressEvent(event);
}

void Basket::focusInEvent(QFocusEvent* event)
{
    QListWidget::focusInEvent(event);
    viewport()->update();
}

void Basket::mousePressEvent(QMouseEvent* event)
{
    if (const int by = stepAt(event->pos()); by != 0 && event->button() == Qt::LeftButton)
        step(indexAt(event->pos()).row(), by);
    else
        QListWidget::mousePressEvent(event);
}

void Basket::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (stepAt(event->pos()) != 0)
        mousePressEvent(event);
    else if (const auto index = indexAt(event->pos()); index.isValid())
        emit editAsked(index.row());
}

void Basket::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    const auto advice = !m_lines.empty() ? QString()
                        : m_restaurant   ? tr("Type a dish and press Enter to add it")
                                         : tr("Choose a restaurant, then its dishes");
    if (advice != accessibleDescription())
        setAccessibleDescription(advice);
    QPainter painter(viewport());
    paintText(painter, viewport()->rect(), advice, fontOf(TextStyle::Small), theme().mutedText,
              Qt::AlignHCenter);
}

} // namespace tiffin::ui
