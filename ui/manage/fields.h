#pragma once

#include <QString>

#include <optional>
#include <vector>

class QComboBox;
class QDate;
class QDateEdit;
class QSpinBox;

namespace tiffin::ui {

/// A whole number followed by its unit. If `leastMeans` is given, it shows in place of the least number.
QSpinBox* makeNumberField(const char* name, int least, int most, const QString& unit = {},
                          const QString& leastMeans = {});
/// A date, with a calendar to choose it from.
QDateEdit* makeDateField(const char* name, QDate date);
/// A line of text that also offers what has been typed before.
QComboBox* makeSuggestingField(const char* name, QStringList known, const QString& text);

/// The parts of "milk, egg; soy", without blanks or repeats.
std::vector<QString> splitList(const QString& typed);
QString joinList(const std::vector<QString>& parts);

/// An edit names only what the user changed, so that it undoes nothing that others did meanwhile.
template <class T>
std::optional<T> ifChanged(const T& before, T now)
{
    return before == now ? std::nullopt : std::optional(std::move(now));
}

} // namespace tiffin::ui
