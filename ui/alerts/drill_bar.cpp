#include "ui/alerts/drill_bar.h"

#include "client/simulation_controls.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/forms/drop_menu.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace tiffin::ui {

DrillBar::DrillBar(DispatchView& view, QWidget& window)
    : m_view(view),
      m_desk(view.desk()),
      m_running(new Label({}, TextStyle::Small)),
      m_endAll(new QAction(themedIcon(Icon::Close), tr("End all drills"), this))
{
    constexpr std::array icons{Icon::Rain, Icon::People, Icon::Pot, Icon::Barrier, Icon::SignalOff};
    constexpr std::array names{"drillRain", "drillStadium", "drillDarkKitchen", "drillClosedBridge",
                               "drillLostSignal"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        auto* action = new QAction(themedIcon(icons[index]), {}, this);
        action->setObjectName(names[index]);
        connect(action, &QAction::triggered, this, [this, index] { toggle(static_cast<Drill>(index)); });
        m_actions << action;
    }
    m_endAll->setObjectName("drillsEnd");
    connect(m_endAll, &QAction::triggered, this, &DrillBar::endAll);
    window.addActions(m_actions + QList{m_endAll});
    for (auto* action : m_actions + QList{m_endAll})
        lockInThePast(view.desk().client(), action);
    lockInThePast(view.desk().client(), this);

    setVariant(this, Variant::Panel);
    m_running->setObjectName("runningDrills");
    m_running->setTone(Tone::Warning);
    auto* end = new QPushButton(tr("End"));
    end->setAccessibleName(m_endAll->text());
    end->setFont(fontOf(TextStyle::Small));
    setVariant(end, Variant::Segment);
    connect(end, &QPushButton::clicked, this, &DrillBar::endAll);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 6, 2);
    row->addWidget(m_running, 1);
    row->addWidget(end);
    view.addBanner(this);
    addTool();

    connect(m_desk.controls(), &SimulationControls::drillBegan, this, [this](const RunningDrill& running) {
        m_drills[running.drill] = running;
        m_view.toast().tell(storyOf(running), Tone::Info);
        refresh();
    });
    connect(m_desk.controls(), &SimulationControls::drillRefused, this,
            [this](const QString& why) { m_view.toast().tell(why, Tone::Danger); });
    connect(&m_desk.client(), &Client::feedChanged, this, [this] {
        if (std::erase_if(m_drills, [this](const auto& each) { return each.second.endsAt <= m_desk.now(); }) >
            0)
            refresh();
    });
    refresh();
}

void DrillBar::addTool()
{
    auto* open = new QAction(themedIcon(Icon::Bolt), tr("Start a drill…"), this);
    open->setObjectName("chooseDrill");
    open->setIconText(tr("Drills"));
    open->setShortcut(Qt::ALT | Qt::Key_D);
    auto* button = m_view.addTool(lockInThePast(m_view.desk().client(), open));
    connect(open, &QAction::triggered, this, [this, button] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_actions);
        menu->addSeparator();
        menu->addAction(m_endAll);
        dropMenu(*menu, *button);
    });
}

QString DrillBar::nameOf(Drill drill)
{
    switch (drill) {
    case Drill::Rain:
        return tr("Rain");
    case Drill::Stadium:
        return tr("A stadium empties");
    case Drill::DarkKitchen:
        return tr("A kitchen goes dark");
    case Drill::ClosedBridge:
        return tr("A bridge is closed");
    case Drill::LostSignal:
        return tr("A fifth of the fleet loses signal");
    }
    return {};
}

QString DrillBar::storyOf(const RunningDrill& running)
{
    const auto place = running.place.isEmpty() ? tr("A road") : running.place;
    switch (running.drill) {
    case Drill::Rain:
        return tr("It has begun to pour. Riding slows, more people order, and some couriers will stop.");
    case Drill::Stadium:
        return running.place.isEmpty()
                   ? tr("A crowd is leaving the stadium, and it is hungry.")
                   : tr("A crowd is leaving the stadium in %1, and it is hungry.").arg(place);
    case Drill::DarkKitchen:
        return tr("%1 has stopped cooking, and has told nobody.").arg(place);
    case Drill::ClosedBridge:
        return tr("%1 is closed. Couriers will find out at the barrier.").arg(place);
    case Drill::LostSignal:
        return tr("A phone network is down. Its couriers ride on to their next stops, and wait.");
    }
    return {};
}

void DrillBar::toggle(Drill drill)
{
    if (m_drills.erase(drill) > 0)
        m_desk.controls()->endDrill(drill);
    else
        m_desk.controls()->startDrill(drill);
    refresh();
}

void DrillBar::endAll()
{
    while (!m_drills.empty())
        toggle(m_drills.begin()->first);
}

void DrillBar::refresh()
{
    for (int index = 0; index < m_actions.size(); ++index) {
        const auto drill = static_cast<Drill>(index);
        m_actions[index]->setText(
            (m_drills.contains(drill) ? tr("End drill: %1") : tr("Drill: %1")).arg(nameOf(drill)));
    }
    QStringList parts;
    for (const auto& [drill, running] : m_drills) {
        const auto name =
            running.place.isEmpty() ? nameOf(drill) : tr("%1 (%2)").arg(nameOf(drill), running.place);
        parts << tr("%1, until %2").arg(name, m_desk.clock(running.endsAt));
    }
    m_running->setText(tr("Drill: %1").arg(Wording::dotted(parts)));
    m_endAll->setVisible(!parts.isEmpty());
    setVisible(!parts.isEmpty());
}

} // namespace tiffin::ui
