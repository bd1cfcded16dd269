#include "ui/dispatch/effect.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

struct EffectText {
    Q_DECLARE_TR_FUNCTIONS(Effect)
};

SheetRow itemOf(const ArrivalChange& change, const Order& order, const Desk& desk)
{
    const bool late = change.after && *change.after > order.targetAt;
    SheetRow item{.kind = SheetRow::Kind::Item,
                  .text = Wording::orderNumber(order.number),
                  .detail = late ? EffectText::tr("%1 past its due time")
                                       .arg(Wording::duration(*change.after - order.targetAt))
                                 : Wording::restaurant(order.restaurantId, desk.view()),
                  .icon = Icon::Clock};
    if (!change.after) {
        item.remark = EffectText::tr("No courier");
        item.value = change.before ? EffectText::tr("was %1").arg(desk.clock(*change.before)) : QString();
        item.icon = Icon::Pause;
        item.tone = Tone::Warning;
    } else if (!change.before) {
        item.remark = EffectText::tr("Gets a courier");
        item.value = desk.clock(*change.after);
        item.tone = late ? Tone::Warning : Tone::Good;
    } else {
        const auto shift = *change.after - *change.before;
        const bool same = std::chrono::abs(shift) < Phrases::leastChange;
        // In whole minutes as the two clocks show them, so that the three agree.
        const auto onClocks = std::chrono::floor<std::chrono::minutes>(*change.after) -
                              std::chrono::floor<std::chrono::minutes>(*change.before);
        item.remark = Phrases::change(std::chrono::abs(shift) < 1min ? shift : Millis(onClocks));
        item.value = same ? desk.clock(*change.after)
                          : EffectText::tr("%1 → %2", "an arrival before and after")
                                .arg(desk.clock(*change.before), desk.clock(*change.after));
        item.tone = same ? Tone::Neutral : shift < 0s ? Tone::Good : late ? Tone::Danger : Tone::Warning;
    }
    return item;
}

} // namespace

SheetRows effectOf(const OverridePreview& preview, const Desk& desk,
                   std::optional<std::pair<OrderId, Time>> retimed)
{
    SheetRows rows;
    for (const auto& warning : preview.warnings)
        rows.push_back(calloutRow(warning.message, Tone::Warning));
    if (!preview.arrivals.empty())
        rows.push_back(headingRow(EffectText::tr("Effect on arrivals")));
    for (const auto& change : preview.arrivals) {
        const auto* order = desk.view().orders().find(change.orderId);
        if (!order)
            continue;
        auto changed = *order;
        if (retimed && retimed->first == order->id)
            changed.targetAt = retimed->second;
        rows.push_back(itemOf(change, changed, desk));
    }
    return rows;
}

} // namespace tiffin::ui
