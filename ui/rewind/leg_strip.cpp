#include "ui/rewind/leg_strip.h"

#include "ui/dispatch/desk.h"
#include "ui/rewind/story_words.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QMouseEvent>
#include <QPainter>

namespace tiffin::ui {
namespace {

constexpr int stripMargin = 14;
constexpr int stripTop = 22;
constexpr int stripHeight = 22;

} // namespace

Tone toneOf(const OrderLeg& leg, const OrderStory& story)
{
    if (leg.kind == story.cause)
        return Tone::Danger;
    return leg.overrun() >= 2min ? Tone::Warning : Tone::Neutral;
}

LegStrip::LegStrip(const Desk& desk, QWidget* parent) : QWidget(parent), m_desk(desk)
{
    speakPaintedWords(this);
    setObjectName("legs");
    setAccessibleName(tr("The order's steps against its promise"));
    setCursor(Qt::PointingHandCursor);

    setFixedHeight(stripTop + stripHeight + 24);
    hide();
}

void LegStrip::present(const OrderStory& story)
{
    m_story = story;
    setVisible(!story.legs.empty());
    update();
}

Millis LegStrip::length() const
{
    return std::max<Millis>(std::max(m_story.endedAt, m_story.order.targetAt) - m_story.order.startAt, 1s);
}

double LegStrip::xOf(Time time) const
{
    const double share = toSeconds(time - m_story.order.startAt) / toSeconds(length());
    return stripMargin + (isRightToLeft() ? 1 - share : share) * (width() - 2 * stripMargin);
}

void LegStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const auto& leg : m_story.legs) {
        const auto tone = toneOf(leg, m_story);
        const QRectF box(std::min(xOf(leg.from), xOf(leg.until)), stripTop,
                         std::max(1.0, std::abs(xOf(leg.until) - xOf(leg.from)) - 1), stripHeight);
        paintBox(painter, box, 3, tone == Tone::Neutral ? theme().edge : theme().ink(tone));
        if (box.width() >= 18) {
            paintIcon(painter, StoryWords::of(leg.kind).icon, {box.center() - QPointF(7, 7), QSizeF(14, 14)},
                      theme().onInk);
        }
    }
    const auto font = fontOf(TextStyle::Caption);
    const auto promise = tr("Promised %1").arg(m_desk.clock(m_story.order.targetAt));
    const int promised = qRound(xOf(m_story.order.targetAt));
    const int room = qRound(textWidth(promise, font)) + 2;
    painter.fillRect(promised - 1, stripTop - 4, 2, stripHeight + 6, theme().text);
    paintText(
        painter,
        {std::max(stripMargin, std::min(promised - room / 2, width() - stripMargin - room)), 2, room, 15},
        promise, font, theme().text);
    const QRect below(stripMargin, stripTop + stripHeight + 7, width() - 2 * stripMargin, 15);
    paintText(painter, below, m_desk.clock(m_story.order.startAt), font, theme().mutedText);
    paintText(painter, below, m_desk.clock(m_story.order.startAt + length()), font, theme().mutedText,
              Qt::AlignRight);
    if (const auto shown = m_desk.now() - m_story.order.startAt;
        m_desk.client().isRewound() && shown >= 0s && shown <= length())
        paintBox(painter, {xOf(m_desk.now()) - 4, stripTop + stripHeight - 2, 8, 8}, 4,
                 theme().ink(Tone::Accent), theme().panel);
}

void LegStrip::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void LegStrip::mouseMoveEvent(QMouseEvent* event)
{
    const double start = xOf(m_story.order.startAt);
    const double share = std::clamp(
        (event->position().x() - start) / (xOf(m_story.order.startAt + length()) - start), 0.0, 1.0);
    if (event->buttons().testFlag(Qt::LeftButton))
        emit picked(m_story.order.startAt + roundSeconds(share * toSeconds(length())));
}

} // namespace tiffin::ui
