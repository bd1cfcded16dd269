#include "ui/zones/zone_words.h"

#include "core/stock_names.h"
#include "ui/dispatch/desk.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

QString ZoneWords::verb(ConditionKind kind)
{
    const std::array verbs{tr("Lengthen quotes"), tr("Slow travel times"), tr("Shrink the delivery radius"),
                           tr("Stop intake"), tr("Close a road")};
    return verbs[static_cast<std::size_t>(kind)];
}

Icon ZoneWords::iconOf(ConditionKind kind)
{
    constexpr std::array icons{Icon::Hourglass, Icon::Rain, Icon::Ring, Icon::Slash, Icon::Barrier};
    return icons[static_cast<std::size_t>(kind)];
}

QString ZoneWords::of(DispatchMode mode)
{
    const std::array names{tr("Automatic"), tr("Suggest only"), tr("Off")};
    return names[static_cast<std::size_t>(mode)];
}

Chip ZoneWords::effectOf(const Condition& condition)
{
    const auto icon = iconOf(condition.kind);
    switch (condition.kind) {
    case ConditionKind::LongerQuotes:
        return {tr("Quotes +%1").arg(Wording::duration(condition.extra)), icon, Tone::Warning};
    case ConditionKind::SlowTravel:
        return {tr("Travel +%1%").arg(condition.slowdown.millionths / (1_percent).millionths), icon,
                Tone::Warning};
    case ConditionKind::ShorterRadius:
        return {tr("Radius %1").arg(Wording::distance(condition.radius)), icon, Tone::Warning};
    case ConditionKind::NoIntake:
        return {tr("Intake stopped"), icon, Tone::Danger};
    case ConditionKind::RoadClosed:
        break;
    }
    return {tr("Closed"), icon, Tone::Danger};
}

QString ZoneWords::of(const Condition& condition, const LiveView& view)
{
    if (condition.kind == ConditionKind::RoadClosed)
        return condition.label.isEmpty() ? tr("A road closed") : tr("%1 closed").arg(condition.label);
    const auto* zone = condition.zoneId ? view.rows<Zone>().find(*condition.zoneId) : nullptr;
    return Wording::dotted(
        {effectOf(condition).text, zone ? zone->name : tr("Whole city"), shownName(condition.label)});
}

QString ZoneWords::until(Time end, const Desk& desk)
{
    return tr("until %1").arg(desk.hours().writeTime(end, desk.now()));
}

std::vector<Chip> ZoneWords::troublesOf(const Zone& zone, const Desk& desk)
{
    std::vector<Chip> troubles;
    if (zone.isPaused(desk.now()))
        troubles.push_back({tr("Paused"), Icon::Pause, Tone::Danger});
    for (const auto& condition : desk.view().rows<Condition>()) {
        if (condition.zoneId == zone.id)
            troubles.push_back(effectOf(condition));
    }
    std::ranges::stable_sort(troubles, std::greater(), &Chip::tone);
    return troubles;
}

} // namespace tiffin::ui
