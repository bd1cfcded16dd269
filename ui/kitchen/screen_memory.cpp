#include "ui/kitchen/screen_memory.h"

#include "ui/setup/recent_workspaces.h"
#include "ui/widgets/console_settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUrl>

namespace tiffin::ui {
namespace {

struct MemoryText {
    Q_DECLARE_TR_FUNCTIONS(ScreenMemory)
};

QString postKey(const City& city, const char* name)
{
    return QStringLiteral("kitchen/%1-%2/%3")
        .arg(QString::number(city.id.value), QString::fromLatin1(QUrl::toPercentEncoding(city.name)), name);
}

QFileInfo autostartFile()
{
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                     "/autostart/tiffin-kitchen.desktop");
}

/// By the Desktop Entry Specification: quoted as an argument, and then escaped as a value.
QString execArgument(QString argument)
{
    argument.replace(QRegularExpression("([\"`$\\\\])"), "\\\\1").replace('%', "%%");
    return '"' + argument.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r") + '"';
}

QStringList argumentsFor(const RecentWorkspace& workspace)
{
    if (workspace.database.startsWith("http://") || workspace.database.startsWith("https://"))
        return {"--connect", execArgument(workspace.database)};
    return {"--db", execArgument(workspace.database), "--city", QString::number(workspace.city.value),
            "--wait"};
}

} // namespace

RememberedPost rememberedPost(const City& city)
{
    const auto settings = consoleSettings();
    const StationId station{settings.value(postKey(city, "station")).toLongLong()};
    return {
        {settings.value(postKey(city, "restaurant")).toLongLong()},
        {station ? std::optional(station) : std::nullopt, settings.value(postKey(city, "expo")).toBool()}};
}

void rememberPost(const City& city, const RememberedPost& post)
{
    auto settings = consoleSettings();
    settings.setValue(postKey(city, "restaurant"), qlonglong{post.restaurant.value});
    settings.setValue(postKey(city, "station"), qlonglong{post.post.station.value_or(StationId()).value});
    settings.setValue(postKey(city, "expo"), post.post.expo);
}

bool startsAtLogin()
{
    return autostartFile().exists();
}

Result<> startAtLogin(const City& city)
{
    const auto recent = recentWorkspaces();
    const auto workspace = std::ranges::find_if(
        recent, [&](const RecentWorkspace& one) { return one.city == city.id && one.cityName == city.name; });
    if (workspace == recent.end())
        return Error{ErrorCode::NotFound, MemoryText::tr("This computer has no record of how %1 was opened. "
                                                         "Open it again, and then switch this on.")
                                              .arg(city.name)};
    const auto entry =
        QStringLiteral("[Desktop Entry]\nType=Application\nName=%1\nExec=%2 --view kitchen %3\n")
            .arg(MemoryText::tr("Tiffin kitchen screen"),
                 execArgument(QCoreApplication::applicationFilePath()), argumentsFor(*workspace).join(' '));
    QDir().mkpath(autostartFile().path());
    QSaveFile file(autostartFile().filePath());
    if (file.open(QFile::WriteOnly) && file.write(entry.toUtf8()) >= 0 && file.commit())
        return {};
    return Error{ErrorCode::BadFile,
                 MemoryText::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString())};
}

Result<> stopStartingAtLogin()
{
    QFile file(autostartFile().filePath());
    if (!file.exists() || file.remove())
        return {};
    return Error{ErrorCode::BadFile,
                 MemoryText::tr("Cannot remove %1: %2").arg(file.fileName(), file.errorString())};
}

} // namespace tiffin::ui
