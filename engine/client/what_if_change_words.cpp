#include "client/what_if_comparison.h"

#include "core/local_text.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct ChangeText {
    Q_DECLARE_TR_FUNCTIONS(WhatIfChange)
};

/// What each setting is called in a sentence, with a place for its value.
QString phrasingOf(const QString& name)
{
    const std::map<QString, QString> phrasings{
        {"policy", ChangeText::tr("the %1 method")},
        {"tick", ChangeText::tr("a plan every %1")},
        {"candidates", ChangeText::tr("%1 couriers weighed")},
        {"radius", ChangeText::tr("search radius %1")},
        {"silent_after", ChangeText::tr("silence limit %1")},
        {"batching", ChangeText::tr("batching %1")},
        {"batch_delay", ChangeText::tr("batch delay %1")},
        {"escalated_batch_delay", ChangeText::tr("escalated batch delay %1")},
        {"batch_reach", ChangeText::tr("batch reach %1")},
        {"detour_cap", ChangeText::tr("longest detour %1")},
        {"pickup_service", ChangeText::tr("pickups of %1")},
        {"dropoff_service", ChangeText::tr("drop-offs of %1")},
        {"divert_couriers", ChangeText::tr("diverting %1")},
        {"suggest_waiting", ChangeText::tr("waiting places %1")},
        {"offers", ChangeText::tr("offers %1")},
        {"offer_lifetime", ChangeText::tr("offers lasting %1")},
        {"offers_before_pool", ChangeText::tr("offers before the pool %1")},
        {"pool_radius", ChangeText::tr("pool radius %1")},
        {"escalate_every", ChangeText::tr("escalation every %1")},
        {"escalation_bonus", ChangeText::tr("a bonus of %1")},
        {"scheduled_lead", ChangeText::tr("scheduled food early by %1")},
        {"trust_ready_times", ChangeText::tr("trust in ready times %1")},
        {"ready_buffer", ChangeText::tr("a ready margin of %1")},
        {"per_trip", ChangeText::tr("%1 a trip")},
        {"per_order", ChangeText::tr("%1 an order")},
        {"per_kilometre", ChangeText::tr("%1 a kilometre")},
        {"per_waiting_minute", ChangeText::tr("%1 a minute of waiting")},
        {"free_waiting", ChangeText::tr("waiting paid after %1")},
        {"least_per_trip", ChangeText::tr("at least %1 a trip")}};
    const auto found = phrasings.find(name);
    return found == phrasings.end() ? QString(name).replace(u'_', u' ') + " %1" : found->second;
}

QString phraseFor(const OtherSetting& setting)
{
    QString words = setting.value;
    const auto spell = [&]<class Value>(const Value&, const auto& again) -> void {
        if constexpr (isA<Value, std::optional>) {
            if (setting.value == u"null")
                words = ChangeText::tr("unlimited");
            else
                again(typename Value::value_type(), again);
        } else if constexpr (std::is_same_v<Value, bool>) {
            words = setting.value == u"true" ? ChangeText::tr("on") : ChangeText::tr("off");
        } else if constexpr (std::is_same_v<Value, Metres>) {
            words = ChangeText::tr("%1 m").arg(setting.value);
        } else if constexpr (std::is_same_v<Value, Seconds>) {
            const int seconds = setting.value.toInt();
            words = seconds > 0 && seconds % 60 == 0 ? ChangeText::tr("%1 min").arg(seconds / 60)
                                                     : ChangeText::tr("%1 s").arg(setting.value);
        }
    };
    const auto visit = [&](const std::string& name, const auto& field) {
        if (setting.name == QString::fromStdString(name))
            spell(field, spell);
    };
    const CitySettings usual;
    forEachField(usual, visit);
    forEachField(usual.dispatch, visit);
    forEachField(usual.pay, visit);
    return phrasingOf(setting.name).arg(words);
}

} // namespace

QString wordsFor(const WhatIfChange& change)
{
    QStringList parts;
    if (change.couriers > 0)
        parts << ChangeText::tr("%n courier(s) more", nullptr, change.couriers);
    if (change.couriers < 0)
        parts << ChangeText::tr("%n courier(s) fewer", nullptr, -change.couriers);
    if (change.demand > 0)
        parts << ChangeText::tr("%1% more orders").arg(change.demand);
    if (change.demand < 0)
        parts << ChangeText::tr("%1% fewer orders").arg(-change.demand);
    for (const auto& setting : change.settings)
        parts << phraseFor(setting);
    return parts.isEmpty() ? ChangeText::tr("nothing changed") : localList(parts);
}

} // namespace tiffin
