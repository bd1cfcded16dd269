#pragma once

#include <QSettings>

namespace tiffin::ui {

/// What the console remembers for this user of this computer.
inline QSettings consoleSettings()
{
    return QSettings(QStringLiteral("tiffin"), QStringLiteral("console"));
}

} // namespace tiffin::ui
