#include "ui/map/controls.h"

#include "ui/map/grid_layer.h"
#include "ui/map/legend.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QAbstractButton>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui::map {

namespace {

constexpr int edge = 10;
constexpr int buttonSide = 28;

/// Painted by hand: it is asked to paint in every frame, and a style sheet is slow at that.
class MapButton : public QAbstractButton {
public:
    MapButton(Icon icon, QWidget* map) : QAbstractButton(map), m_icon(icon)
    {
        setFixedSize(buttonSide, buttonSide);
        setAttribute(Qt::WA_Hover);
        setAttribute(Qt::WA_NoMousePropagation);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::ArrowCursor);
    }

    void setLast() { m_last = true; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const auto& colours = theme();
        // Each paints its part of one strip, whose corners it rounds only at the strip's ends.
        const auto strip = rect().adjusted(0, y() == edge ? 0 : -8, 0, m_last ? 0 : 8);
        paintBox(painter, strip, 7,
                 isDown()       ? colours.selected
                 : underMouse() ? colours.hover
                                : colours.card,
                 blend(colours.line, colours.outline, 0.35));
        paintIcon(painter, m_icon, rect().adjusted(6, 6, -6, -6),
                  underMouse() ? colours.text : colours.mutedText);
    }

private:
    Icon m_icon;
    bool m_last = false;
};

QColor backing()
{
    auto colour = theme().panel;
    colour.setAlphaF(0.94F);
    return colour;
}

} // namespace

Controls::Controls(QWidget& map, Kit kit) : m_map(map), m_legend(new Legend(&map))
{
    const auto onClick = [this](QAbstractButton* button, auto act) {
        connect(button, &QAbstractButton::clicked, this, act);
    };
    onClick(addButton("zoomIn", Icon::Plus, tr("Zoom in (+)")),
            [this] { emit zoomAsked(Camera::stepsPerDoubling); });
    onClick(addButton("zoomOut", Icon::Minus, tr("Zoom out (−)")),
            [this] { emit zoomAsked(-Camera::stepsPerDoubling); });
    if (kit == Kit::Whole) {
        onClick(addButton("frameCity", Icon::Frame, tr("Show the whole city (Home)")), &Controls::cityAsked);
        onClick(addButton("frameSelection", Icon::Route, tr("Show the selection (F)")),
                &Controls::selectionAsked);
        onClick(addButton("toggleLegend", Icon::Info, tr("Show or hide the legend")),
                [this] { m_legend->setHidden(!m_legend->isHidden()); });
    } else {
        m_legend->hide();
    }
    static_cast<MapButton*>(m_buttons.back())->setLast();
}

QAbstractButton* Controls::addButton(const char* name, Icon icon, const QString& purpose)
{
    auto* button = m_buttons.emplace_back(new MapButton(icon, &m_map));
    button->setObjectName(name);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

QRect Controls::placed(const QRect& box) const
{
    return QStyle::visualRect(m_map.layoutDirection(), m_map.rect(), box);
}

void Controls::arrange()
{
    QRect box(m_map.width() - edge - buttonSide, edge, buttonSide, buttonSide);
    for (auto* button : m_buttons) {
        button->setGeometry(placed(box));
        box.translate(0, buttonSide);
    }
    m_legend->fitWidth(m_map.width() - 3 * edge - buttonSide);
    m_legend->setGeometry(placed({QPoint(edge, edge), m_legend->size()}));
}

std::vector<QRect> Controls::covered() const
{
    return {m_buttons.front()->geometry() | m_buttons.back()->geometry(), m_scale, m_credit,
            m_legend->isHidden() ? QRect() : m_legend->geometry()};
}

QMargins Controls::margins() const
{
    const int side = 2 * edge + buttonSide;
    return {side, edge + (m_legend->isHidden() ? 0 : m_legend->height()) + 8, side, 24};
}

void Controls::paint(QPainter& painter, const Camera& camera, const QString& attribution)
{
    paintScale(painter, camera);
    paintCredit(painter, attribution);
}

void Controls::paintScale(QPainter& painter, const Camera& camera)
{
    const auto length = scaleLength(camera);
    const auto words = Wording::distance(length);
    const auto font = fontOf(10, QFont::Medium);
    const int bar = qRound(length.value / camera.metresPerPixel());
    const int text = QFontMetrics(font).horizontalAdvance(words);
    const QRect box(edge, m_map.height() - 18 - 8, bar + text + 21, 18);
    m_scale = placed(box);

    paintBox(painter, m_scale, 5, backing());
    const auto rule = placed({box.left() + 7, box.top() + 11, bar, 1});
    for (const auto& part :
         {rule, QRect(rule.left(), rule.top() - 5, 1, 5), QRect(rule.right(), rule.top() - 5, 1, 5)})
        painter.fillRect(part, theme().mutedText);
    paintText(painter, placed(box.adjusted(bar + 13, 0, 0, 0)), words, font, theme().mutedText);
}

void Controls::paintCredit(QPainter& painter, const QString& attribution)
{
    m_credit = {};
    if (attribution.isEmpty())
        return;
    const auto font = fontOf(10);
    const int width =
        std::min(QFontMetrics(font).horizontalAdvance(attribution) + 15, m_map.width() - 2 * edge);
    m_credit = placed({m_map.width() - edge - width, m_scale.top(), width, m_scale.height()});
    if (m_credit.intersects(m_scale))
        m_credit.translate(0, -m_scale.height() - 3);
    paintBox(painter, m_credit, 5, backing());
    paintText(painter, m_credit.adjusted(7, 0, -7, 0), attribution, font, theme().mutedText,
              Qt::AlignHCenter);
}

} // namespace tiffin::ui::map
