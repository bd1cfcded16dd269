#include "ui/zones/zone_tools.h"

#include "ui/forms/drop_menu.h"
#include "ui/map/map_view.h"
#include "ui/widgets/action_topic.h"
#include "ui/widgets/past_lock.h"
#include "ui/zones/condition_dialog.h"
#include "ui/zones/conditions_bar.h"
#include "ui/zones/map_layers.h"
#include "ui/zones/road_closer.h"
#include "ui/zones/zone_pane.h"
#include "ui/zones/zone_words.h"

#include <QMenu>
#include <QPushButton>

namespace tiffin::ui {
namespace {

struct ZoneToolText {
    Q_DECLARE_TR_FUNCTIONS(ZoneTools)
};

void closeRoad(DispatchView& view)
{
    if (view.desk().client().streetMap()->streets.empty())
        return view.toast().tell(
            ZoneToolText::tr(
                "This city has no street map, so no road can be closed. Slow its travel times instead."),
            Tone::Warning);
    view.showPanel(new RoadCloser(view));
}

void askForCondition(DispatchView& view, const ZonePane& zones, ConditionKind kind)
{
    const auto* zone = zones.chosen();
    auto* dialog =
        new ConditionDialog(view.desk(), {kind, zone ? std::optional(zone->id) : std::nullopt}, &view);
    QObject::connect(
        dialog, &ConditionDialog::roadAsked, &view, [&view] { closeRoad(view); }, Qt::QueuedConnection);
    dialog->open();
}

void addConditions(DispatchView& view, const ZonePane& zones)
{
    auto* bar = new ConditionsBar(view);
    view.addBanner(bar);
    lockInThePast(view.desk().client(), bar);
    const auto asker = [&view, &zones](ConditionKind kind) {
        return [&view, &zones, kind] { askForCondition(view, zones, kind); };
    };
    auto* any = addScreenAction(view, "setCondition", ZoneToolText::tr("Set a condition"),
                                Qt::CTRL | Qt::SHIFT | Qt::Key_C, asker(ConditionKind::LongerQuotes));
    any->setIcon(themedIcon(Icon::Rain));
    any->setIconText(ZoneToolText::tr("Condition"));
    view.addTool(any);
    for (const auto& [name, kind] : {std::pair{"lengthenQuotes", ConditionKind::LongerQuotes},
                                     {"slowTravel", ConditionKind::SlowTravel},
                                     {"shrinkRadius", ConditionKind::ShorterRadius},
                                     {"stopIntake", ConditionKind::NoIntake}})
        addScreenAction(view, name, ZoneWords::verb(kind), {}, asker(kind));
    addScreenAction(view, "closeRoad", ZoneWords::verb(ConditionKind::RoadClosed),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_R, [&view] { closeRoad(view); });
    addScreenAction(view, "showConditions", ZoneToolText::tr("Go to the conditions in force"),
                    Qt::ALT | Qt::Key_N, [&view, bar] {
                        bar->isVisible()
                            ? bar->setFocus()
                            : view.toast().tell(ZoneToolText::tr("No condition is in force."), Tone::Neutral);
                    });
}

void addLayerSwitches(DispatchView& view, const MapLayers& layers)
{
    auto* menu = new QMenu(&view);
    for (auto* action : layers.switches())
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    view.addActions(layers.switches());
    menu->addActions(layers.switches());
    auto* choice = new QAction(themedIcon(Icon::Layers), ZoneToolText::tr("Choose the map's layers"), &view);
    choice->setObjectName("chooseLayers");
    choice->setIconText(ZoneToolText::tr("Layers"));
    auto* button = view.addTool(choice);
    QObject::connect(choice, &QAction::triggered, menu, [button, menu] { dropMenu(*menu, *button); });
}

} // namespace

void installZones(DispatchView& view)
{
    const QWidget& holder = view;
    auto fileUnder = [&holder, filed = holder.actions().size()](const QString& topic) mutable {
        for (auto* action : holder.actions().mid(std::exchange(filed, holder.actions().size())))
            setTopic(*action, topic);
    };
    auto* layers = new MapLayers(view.desk(), view.map());
    auto* zones = new ZonePane(view, *layers);
    view.addLowerPane(zones);
    fileUnder(ZoneToolText::tr("Zones"));
    addConditions(view, *zones);
    fileUnder(ZoneToolText::tr("Conditions"));
    addLayerSwitches(view, *layers);
    fileUnder(ZoneToolText::tr("Layers"));
}

} // namespace tiffin::ui
