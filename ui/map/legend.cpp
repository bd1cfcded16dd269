#include "ui/map/legend.h"

#include "ui/map/sprites.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui::map {

namespace {

constexpr int legendPadding = 6;
constexpr int legendRow = 20;
constexpr int symbolColumn = 19;

} // namespace

Legend::Legend(QWidget* map) : QWidget(map)
{
    const auto courier = [](CourierState state, std::uint8_t load = 0) {
        return symbolOf(CourierMark{.state = state, .load = load}, Detail::Far);
    };
    m_entries = {{courier(CourierState::Idle), tr("Idle")},
                 {courier(CourierState::Offered), tr("Offered")},
                 {courier(CourierState::Collecting), tr("Collecting")},
                 {courier(CourierState::Delivering, 1), tr("Delivering")},
                 {courier(CourierState::Delivering, 2), tr("Batch")},
                 {symbolOf(RestaurantMark{.waiting = 3}, Detail::Far), tr("Restaurant")},
                 {symbolOf(DropoffMark{.hasCourier = true}, Detail::Middle), tr("Drop-off")},
                 {{Shape::Triangle, Ink::Warning, 5}, tr("Attention")}};
    setObjectName(QStringLiteral("legend"));
    setAccessibleName(tr("Legend"));
    speakItems(this, QAccessible::List, [this] {
        SpokenItems items;
        for (const auto& entry : m_entries)
            items.push_back({entry.meaning, entry.box});
        return items;
    });
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    onThemeChange(this, [this] { m_picture = {}; });
}

void Legend::fitWidth(int most)
{
    const QFontMetrics metrics(fontOf(TextStyle::Caption));
    QPoint next(legendPadding, 4);
    QRect all;
    for (auto& entry : m_entries) {
        const QSize size(symbolColumn + metrics.horizontalAdvance(entry.meaning) + 8, legendRow);
        if (next.x() > legendPadding && next.x() + size.width() + legendPadding > most)
            next = {legendPadding, next.y() + legendRow};
        entry.box = {next, size};
        all |= entry.box;
        next.rx() += size.width();
    }
    resize(all.size() + QSize(legendPadding + 2, 8));
    m_picture = {};
}

void Legend::paintPicture()
{
    m_picture = blankImage(size(), devicePixelRatioF());
    QPainter painter(&m_picture);
    painter.setLayoutDirection(layoutDirection());
    paintBox(painter, rect(), 7, theme().card, blend(theme().line, theme().outline, 0.35));
    const auto placed = [this](const QRect& box) {
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    for (const auto& [symbol, meaning, box] : m_entries) {
        paintText(painter, placed(box.adjusted(symbolColumn, 0, 0, 0)), meaning, fontOf(TextStyle::Caption),
                  theme().mutedText);
        painter.translate(QRectF(placed({box.topLeft(), QSize(16, legendRow)})).center());
        paintSymbol(painter, symbol);
        painter.resetTransform();
    }
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF())
        paintPicture();
    QPainter(this).drawImage(0, 0, m_picture);
}

} // namespace tiffin::ui::map
