#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace tiffin::test {

struct ProgramRun {
    /// -1 if it crashed.
    int exitCode = -1;
    QByteArray out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    QJsonValue operator[](const char* key) const { return json().value(key); }
};

/// Runs `tiffin` itself to its end, in that folder and with no display. `settings` is a folder that stands in
/// for the user's configuration.
ProgramRun runTiffin(const QString& folder, const QString& arguments, const QString& settings = {});

} // namespace tiffin::test
