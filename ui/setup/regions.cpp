#include "ui/setup/regions.h"

#include "core/search_key.h"
#include "formats/zone_table.h"

#include <QLocale>
#include <QTimeZone>
#include <unicode/locid.h>
#include <unicode/unistr.h>

namespace tiffin::ui::regions {
namespace {

QList<QLocale> localesOf(QLocale::Territory territory)
{
    return QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, territory);
}

} // namespace

QString nameOfCountry(const QString& code)
{
    const auto reader = QLocale().language() == QLocale::C ? QStringLiteral("en") : QLocale().name();
    icu::UnicodeString name;
    icu::Locale("", qPrintable(code)).getDisplayCountry(icu::Locale(qPrintable(reader)), name);
    return QString::fromUtf16(name.getBuffer(), name.length());
}

std::vector<Country> countries()
{
    std::map<QString, Country> byName;
    for (const auto& locale : localesOf(QLocale::AnyTerritory)) {
        const auto code = QLocale::territoryToCode(locale.territory());
        const Country country{code, nameOfCountry(code)};
        if (country.code.size() == 2)
            byName.emplace(searchKey(country.name), country);
    }
    const auto sorted = byName | std::views::values;
    return {sorted.begin(), sorted.end()};
}

QStringList currencies()
{
    std::set<QString> codes;
    for (const auto& locale : localesOf(QLocale::AnyTerritory))
        codes.insert(locale.currencySymbol(QLocale::CurrencyIsoCode));
    codes.erase(QString());
    return {codes.begin(), codes.end()};
}

QStringList zones()
{
    QStringList all;
    for (const auto& zone : QTimeZone::availableTimeZoneIds()) {
        if (zone.contains('/') || zone == "UTC")
            all.push_back(zone);
    }
    return all;
}

QStringList zonesOf(const QString& country)
{
    QStringList found;
    for (const auto& entry : formats::zoneTable()) {
        if (entry.country == country)
            found.push_back(entry.zone);
    }
    found.sort();
    return found;
}

QString homeCountry()
{
    const auto& table = formats::zoneTable();
    const auto home =
        std::ranges::find(table, QString(QTimeZone::systemTimeZoneId()), &formats::ZoneEntry::zone);
    return home != table.end() ? home->country : QLocale::territoryToCode(QLocale().territory());
}

QString currencyOf(const QString& country)
{
    const auto territory = QLocale::codeToTerritory(country);
    if (territory == QLocale::AnyTerritory)
        return {};
    return localesOf(territory).value(0, QLocale::c()).currencySymbol(QLocale::CurrencyIsoCode);
}

QString likelyZone(const QString& country, const QString& city)
{
    const auto candidates = zonesOf(country);
    for (const auto& zone : candidates) {
        const auto seat = zone.section(u'/', -1).replace(u'_', u' ');
        if (candidates.size() == 1 || searchKey(seat) == searchKey(city.simplified()))
            return zone;
    }
    const QString own = QTimeZone::systemTimeZoneId();
    return candidates.contains(own) ? own : QString();
}

} // namespace tiffin::ui::regions
