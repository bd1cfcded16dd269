#include "ui/ordering/name_match.h"

#include "core/search_key.h"

#include <QStringList>

namespace tiffin::ui {

std::optional<int> matchName(const QString& typed, const QString& name, const QString& also)
{
    const auto wanted = searchKey(typed).simplified();
    const auto key = searchKey(name).simplified();
    const auto words = wanted.split(u' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text, const QString& before) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(before + word); });
    };
    if (key.startsWith(wanted))
        return key == wanted ? 0 : 1;
    if (hasAll(u' ' + key, " "))
        return 2;
    if (hasAll(key, {}))
        return 3;
    return hasAll(u' ' + key + u' ' + searchKey(also), " ") ? std::optional(4) : std::nullopt;
}

} // namespace tiffin::ui
