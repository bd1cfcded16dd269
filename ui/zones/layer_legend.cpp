#include "ui/zones/layer_legend.h"

#include "ui/dispatch/parts/strip.h"
#include "ui/map/sprites.h"
#include "ui/widgets/painting.h"

#include <QEvent>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int keyPadding = 8;
constexpr int keyRow = 18;
constexpr int swatchWidth = 16;

void paintSwatch(QPainter& painter, const QRect& box, const Swatch& swatch)
{
    const auto ink = theme().ink(swatch.tone);
    if (swatch.fill)
        return paintBox(painter, centred(box, 12, 12), 2, blend(theme().panel, ink, *swatch.fill),
                        blend(theme().panel, ink, 0.6));
    painter.setPen(QPen(ink, 2, swatch.dashes, Qt::FlatCap));
    painter.drawLine(box.left(), box.center().y() + 1, box.right(), box.center().y() + 1);
}

} // namespace

LayerLegend::LayerLegend(QWidget* map) : QWidget(map)
{
    setObjectName("layerLegend");
    setAccessibleName(tr("Legend of the layers"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    map->installEventFilter(this);
    onThemeChange(this, [this] { m_picture = {}; });
    hide();
}

void LayerLegend::setRows(std::vector<Row> rows)
{
    if (rows == m_rows)
        return;
    m_rows = std::move(rows);
    QStringList words;
    for (const auto& [title, swatches, remark] : m_rows) {
        words << title << remark;
        for (const auto& swatch : swatches)
            words << swatch.meaning;
    }
    setAccessibleDescription(words.join(u' ').simplified());
    place();
}

QSize LayerLegend::layOut(QPainter* painter) const
{
    const int most = parentWidget()->width() - 20 - keyPadding;
    QRect all;
    QPoint next(keyPadding, 4);
    const auto take = [&](int width, int gap) {
        if (next.x() > keyPadding && next.x() + width > most)
            next = {keyPadding, next.y() + keyRow};
        const QRect box(next, QSize(width, keyRow));
        next.rx() += width + gap;
        all |= box;
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        if (const auto box = take(qRound(textWidth(text, font)) + 1, 10); painter)
            paintText(*painter, box, text, font, colour);
    };
    for (const auto& [title, swatches, remark] : m_rows) {
        write(title, fontOf(11, QFont::DemiBold), theme().text);
        for (const auto& swatch : swatches) {
            const auto box = take(swatchWidth + 4 + widthOf(swatch.meaning, TextStyle::Caption), 10);
            if (!painter)
                continue;
            Strip strip(*painter, box);
            paintSwatch(*painter, strip.take(swatchWidth, 3), swatch);
            strip.text(swatch.meaning, TextStyle::Caption, theme().mutedText);
        }
        if (!remark.isEmpty())
            write(remark, fontOf(TextStyle::Caption), theme().text);
        next = {keyPadding, next.y() + keyRow};
    }
    return all.size() + QSize(2 * keyPadding, 8);
}

void LayerLegend::place()
{
    constexpr int aboveScale = 32;
    const auto size = layOut(nullptr);
    const auto map = parentWidget()->rect();
    setGeometry(QStyle::visualRect(layoutDirection(), map,
                                   {QPoint(10, map.height() - aboveScale - size.height()), size}));
    setVisible(!m_rows.empty());
    lower();
    m_picture = {};
    update();
}

bool LayerLegend::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutDirectionChange)
        place();
    return false;
}

void LayerLegend::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = map::blankImage(size(), devicePixelRatioF());
        QPainter painter(&m_picture);
        painter.setLayoutDirection(layoutDirection());
        paintBox(painter, rect(), 7, theme().card, blend(theme().line, theme().outline, 0.35));
        layOut(&painter);
    }
    QPainter(this).drawImage(0, 0, m_picture);
}

} // namespace tiffin::ui
