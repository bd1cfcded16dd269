#include "client/what_if.h"

#include "protocol/json.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct WhatIfText {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)
};

/// Calls `visit(name, field)` for each setting that bears on a re-run.
template <class Visit>
void forEachChangeable(CitySettings& settings, const Visit& visit)
{
    constexpr std::array<std::string_view, 9> ofTheCity{
        "offers",           "offer_lifetime",    "offers_before_pool", "pool_radius",   "escalate_every",
        "escalation_bonus", "trust_ready_times", "ready_buffer",       "scheduled_lead"};
    const auto named = [&](const std::string& name, auto& field) {
        visit(QString::fromStdString(name), field);
    };
    forEachField(settings.dispatch, named);
    forEachField(settings, [&](const std::string& name, auto& field) {
        if (std::ranges::find(ofTheCity, name) != ofTheCity.end())
            named(name, field);
    });
    forEachField(settings.pay, named);
}

std::vector<OtherSetting> spelledOut(CitySettings settings)
{
    std::vector<OtherSetting> all;
    forEachChangeable(settings, [&](const QString& name, const auto& field) {
        all.push_back({name, QString::fromUtf8(json::encode(field)).remove(u'"')});
    });
    return all;
}

/// What may be meant by a value that was typed with no quotes.
std::array<QJsonValue, 2> readingsOf(QString typed)
{
    typed.remove(u'"');
    if (typed == u"true" || typed == u"false")
        return {typed == u"true", typed};
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    if (isNumber)
        return {typed, number};
    return {typed == u"null" ? QJsonValue() : typed, typed};
}

} // namespace

QStringList changeableSettings()
{
    QStringList names;
    for (const auto& setting : spelledOut({}))
        names.push_back(setting.name);
    return names;
}

Result<CitySettings> withOtherSettings(const CitySettings& settings, std::span<const OtherSetting> others,
                                       Currency currency)
{
    auto changed = settings;
    for (const auto& other : others) {
        if (!changeableSettings().contains(other.name)) {
            return Error{ErrorCode::Invalid, WhatIfText::tr("A what-if cannot change %1. It can change: %2.")
                                                 .arg(other.name, changeableSettings().join(", "))};
        }
        bool understood = false;
        QString usual;
        forEachChangeable(changed, [&](const QString& name, auto& field) {
            if (name != other.name)
                return;
            usual = QString::fromUtf8(json::encode(field)).remove(u'"');
            for (const auto& reading : readingsOf(other.value))
                understood = understood || json::Reader(currency).read(reading, field);
        });
        if (!understood) {
            return Error{
                ErrorCode::Invalid,
                WhatIfText::tr("The setting %1 cannot be \"%2\". Give a value like its present one, %3.")
                    .arg(other.name, other.value, usual)};
        }
    }
    return changed;
}

std::vector<OtherSetting> otherSettingsOf(const CitySettings& settings, const CitySettings& wanted)
{
    const auto before = spelledOut(settings);
    std::vector<OtherSetting> others;
    for (std::size_t index = 0; const auto& setting : spelledOut(wanted)) {
        if (setting.value != before[index++].value)
            others.push_back(setting);
    }
    return others;
}

} // namespace tiffin
