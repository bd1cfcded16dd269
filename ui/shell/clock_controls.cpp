#include "ui/shell/clock_controls.h"

#include "client/simulation_controls.h"
#include "core/local_text.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/forms/drop_menu.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QTime>

namespace tiffin::ui {

namespace {

constexpr std::array speedsOnOffer{1.0, 2.0, 5.0, 10.0, 20.0, 60.0};

/// Digits differ in width, the Arabic zero most of all, and so do the words for the halves of the day.
int widthOfWidestClock()
{
    const auto widthAt = [](QTime time) { return widthOf(localClock(time, true), TextStyle::Title); };
    int minute = 0;
    for (int each = 1; each < 60; ++each) {
        if (widthAt({0, each, each}) > widthAt({0, minute, minute}))
            minute = each;
    }
    int widest = 0;
    for (int hour = 0; hour < 24; ++hour)
        widest = std::max(widest, widthAt({hour, minute, minute}));
    return widest;
}

} // namespace

ClockControls::ClockControls(Desk& desk, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_time(new Label({}, TextStyle::Title)),
      m_state(mutedLabel({}, TextStyle::Caption))
{
    m_time->setObjectName("clock");
    m_state->setObjectName("clockState");
    // Fixed, or the bar would twitch as digits of different widths come round.
    const int room = std::max(widthOfWidestClock() + 2, widthOf(tr("Previewing"), TextStyle::Caption));
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addStretch();
    for (auto* label : {m_time, m_state}) {
        label->setFixedSize(room, label == m_time ? 20 : 15);
        lines->addWidget(label);
    }
    lines->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addLayout(lines);
    if (desk.controls())
        addButtons();

    connect(&m_tick, &QTimer::timeout, this,
            [this] { m_time->setText(Wording::clockWithSeconds(m_desk.now(), m_desk.view().city())); });
    m_tick.start(200ms);
    connect(&desk.client(), &Client::rewoundChanged, this, &ClockControls::refresh);
    refresh();
}

void ClockControls::togglePause()
{
    if (auto* controls = m_desk.controls())
        controls->setPaused(!controls->isPaused());
}

void ClockControls::stepSpeed(int direction)
{
    auto* controls = m_desk.controls();
    if (!controls)
        return;
    const auto faster = std::ranges::upper_bound(speedsOnOffer, controls->speed());
    const auto notSlower = std::ranges::lower_bound(speedsOnOffer, controls->speed());
    if (direction > 0 && faster != speedsOnOffer.end())
        controls->setSpeed(*faster);
    else if (direction < 0 && notSlower != speedsOnOffer.begin())
        controls->setSpeed(*std::prev(notSlower));
}

void ClockControls::addButtons()
{
    m_pause = makeIconButton("pause", Icon::Pause, {});
    m_speed = new QPushButton;
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed ([ and ])"));
    m_speed->setMinimumSize(48, 30);
    setVariant(m_speed, Variant::Plain);
    layout()->addWidget(m_pause);
    layout()->addWidget(m_speed);
    connect(m_pause, &QPushButton::clicked, this, &ClockControls::togglePause);
    connect(m_speed, &QPushButton::clicked, this, &ClockControls::askSpeed);
    connect(m_desk.controls(), &SimulationControls::changed, this, &ClockControls::refresh);
}

void ClockControls::askSpeed()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const double speed : speedsOnOffer) {
        auto* action = menu->addAction(speed == 1 ? tr("%1, real time").arg(nameOf(speed)) : nameOf(speed),
                                       this, [this, speed] { m_desk.controls()->setSpeed(speed); });
        if (speed == m_desk.controls()->speed())
            action->setIcon(themedIcon(Icon::Check, Tone::Accent));
    }
    dropMenu(*menu, *m_speed);
}

void ClockControls::refresh()
{
    m_time->setText(Wording::clockWithSeconds(m_desk.now(), m_desk.view().city()));
    const auto* controls = m_desk.controls();
    const bool rewound = m_desk.client().isRewound();
    const bool held = controls && controls->isHeld();
    const bool paused = controls && controls->isPaused();
    m_state->setText(rewound    ? tr("Rewound")
                     : held     ? tr("Previewing")
                     : paused   ? tr("Paused")
                     : controls ? tr("Simulated")
                                : tr("Local time"));
    m_state->setTone(rewound || held || paused ? Tone::Warning : Tone::Neutral);
    if (!controls)
        return;
    m_pause->setIcon(paused ? themedIcon(Icon::Play, Tone::Warning) : themedIcon(Icon::Pause));
    m_pause->setAccessibleName(paused ? tr("Resume") : tr("Pause"));
    m_pause->setToolTip(paused ? tr("Resume (Space)") : tr("Pause (Space)"));
    m_speed->setText(nameOf(controls->speed()));
}

QString ClockControls::nameOf(double speed) const
{
    return tr("%1×", "a speed").arg(locale().toString(speed));
}

} // namespace tiffin::ui
