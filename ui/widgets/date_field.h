#pragma once

#include <QDateTimeEdit>

namespace tiffin::ui {

/// From right to left Qt reverses a pattern's sections, and so puts the minutes before the hours. The text
/// finds its own direction without that.
inline void setPattern(QDateTimeEdit* field, const QString& pattern)
{
    field->setLayoutDirection(Qt::LeftToRight);
    field->setDisplayFormat(pattern);
}

} // namespace tiffin::ui
