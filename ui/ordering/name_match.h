#pragma once

#include <QString>

#include <optional>

namespace tiffin::ui {

/// How well typed words find a name, whatever their case and accents. Lower is better: the name itself, its
/// beginning, the beginnings of its words, parts of them, and last the words of `also`. None is no match.
std::optional<int> matchName(const QString& typed, const QString& name, const QString& also = {});

} // namespace tiffin::ui
