#pragma once

#include <QString>

namespace tiffin::app {

/// From now on Qt's messages, qInfo and qWarning among them, are also added to this file, each with its time.
/// A full file becomes FILE.1, in place of the one before. If it cannot be written, they go on as they were.
void keepLogIn(const QString& file, qint64 mostBytes = 1 << 20);

} // namespace tiffin::app
