#include "ui/rewind/time_slider.h"

#include "client/past_city.h"
#include "client/rewinding_client.h"
#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/rewind/rewinder.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int sliderMargin = 18;
constexpr int trackMiddle = 14;
constexpr int tickRoom = 56;

} // namespace

TimeSlider::TimeSlider(Rewinder& rewinder, QWidget* parent) : QAbstractSlider(parent), m_rewinder(rewinder)
{
    setObjectName("timeSlider");
    setAccessibleName(tr("The moment shown"));
    setOrientation(Qt::Horizontal);

    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSingleStep(static_cast<int>(Rewinder::shortStep.count()));
    setPageStep(static_cast<int>(Rewinder::longStep.count()));
    connect(&rewinder, &Rewinder::changed, this, &TimeSlider::follow);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int seconds) { m_rewinder.jumpTo(m_rewinder.from() + Seconds(seconds)); });
    follow();
}

void TimeSlider::follow()
{
    const QSignalBlocker quiet(this);
    const auto into = std::clamp(std::chrono::floor<Seconds>(m_rewinder.moment() - m_rewinder.from()), 0s,
                                 m_rewinder.span());
    setRange(0, static_cast<int>(m_rewinder.span().count()));
    setValue(static_cast<int>(into.count()));
    // Its value is a count of seconds, which tells a listener nothing.
    setAccessibleDescription(Wording::clock(m_rewinder.moment(), m_rewinder.client().view().city()));
    update();
}

int TimeSlider::xOf(Time time) const
{
    const double share = toSeconds(time - m_rewinder.from()) / toSeconds(m_rewinder.span());
    return sliderMargin +
           qRound(std::clamp(isRightToLeft() ? 1 - share : share, 0.0, 1.0) * (width() - 2 * sliderMargin));
}

void TimeSlider::paintTicks(QPainter& painter) const
{
    const auto& city = m_rewinder.client().view().city();
    const auto least = m_rewinder.span() * tickRoom / std::max(width() - 2 * sliderMargin, tickRoom);
    Seconds gap = 24h;
    for (const Seconds finer : {720min, 360min, 180min, 120min, 60min, 30min, 15min, 10min, 5min, 2min, 1min})
        gap = finer >= least ? finer : gap;
    const auto first = m_rewinder.from();
    const Millis intoDay(localTime(city, first).time().msecsSinceStartOfDay());
    for (auto tick = first + (gap - intoDay % gap) % gap; tick <= m_rewinder.until(); tick += gap) {
        const auto local = localTime(city, tick);
        const bool midnight = local.time() == QTime(0, 0);
        painter.fillRect(xOf(tick), trackMiddle + 5, 1, 5, theme().mutedText);
        paintText(painter, {xOf(tick) - tickRoom / 2, trackMiddle + 11, tickRoom, 15},
                  midnight ? localDate(local.date(), DateForm::Day) : Wording::clock(tick, city),
                  fontOf(TextStyle::Caption), midnight ? theme().text : theme().mutedText, Qt::AlignHCenter);
    }
}

void TimeSlider::paintEvent(QPaintEvent* /*event*/)
{
    const auto* past = m_rewinder.client().past();
    if (!past)
        return;
    QPainter painter(this);
    const auto ink = theme().ink(Tone::Warning);
    const auto paintStretch = [&](Time from, Time until, int thickness, const QColor& colour) {
        paintBox(
            painter,
            QRectF(xOf(from), trackMiddle - thickness / 2.0, xOf(until) - xOf(from), thickness).normalized(),
            thickness / 2.0, colour);
    };
    // The thin part is not on record.
    paintStretch(m_rewinder.from(), m_rewinder.until(), 2, theme().edge);
    paintStretch(past->earliest(), m_rewinder.until(), 6, theme().edge);
    paintStretch(past->earliest(), m_rewinder.moment(), 6, ink);
    paintTicks(painter);
    const QRectF handle(xOf(m_rewinder.moment()) - 8, trackMiddle - 8, 16, 16);
    if (hasFocus())
        paintBox(painter, handle.adjusted(-3, -3, 3, 3), 11, {}, theme().text);
    paintBox(painter, handle, 8, ink, theme().panel);
}

void TimeSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimeSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->position().toPoint().x() - sliderMargin,
                                                 width() - 2 * sliderMargin, isRightToLeft()));
    }
}

void TimeSlider::keyPressEvent(QKeyEvent* event)
{
    const auto& actions = m_rewinder.actions();
    // These go on past the slider's ends.
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        (event->key() == backKey() ? actions.back : actions.forward)->trigger();
    else if (event->key() == Qt::Key_Space)
        actions.play->trigger();
    else
        QAbstractSlider::keyPressEvent(event);
}

} // namespace tiffin::ui
