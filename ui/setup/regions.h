#pragma once

#include <QStringList>

#include <vector>

/// The countries, time zones and currencies that the wizard offers, and its guesses among them.
namespace tiffin::ui::regions {

struct Country {
    QString code;
    QString name;
};

/// In the reader's language.
QString nameOfCountry(const QString& code);
/// By name.
std::vector<Country> countries();
QStringList currencies();
QStringList zones();
QStringList zonesOf(const QString& country);

/// Where this computer is. Its time zone tells that better than its language does.
QString homeCountry();
QString currencyOf(const QString& country);
/// Empty where the country has several zones, and neither the city's name nor this computer points to one.
QString likelyZone(const QString& country, const QString& city);

} // namespace tiffin::ui::regions
