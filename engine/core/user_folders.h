#pragma once

#include <QDir>
#include <QStandardPaths>

/// Tiffin's folders in the places that the XDG Base Directory Specification gives. None is made here.
namespace tiffin {

inline QString settingsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tiffin";
}

inline QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tiffin";
}

inline QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tiffin";
}

inline QString logFolder()
{
    // Qt knows this place only from 6.7.
    const auto chosen = qEnvironmentVariable("XDG_STATE_HOME");
    return (chosen.startsWith(u'/') ? chosen : QDir::homePath() + "/.local/state") + "/tiffin";
}

} // namespace tiffin
