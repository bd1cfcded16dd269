#include "ui/setup/recent_workspaces.h"

#include "ui/widgets/console_settings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tiffin::ui {
namespace {

constexpr std::size_t mostRemembered = 6;

void saveRecent(const std::vector<RecentWorkspace>& workspaces)
{
    auto settings = consoleSettings();
    settings.remove("workspaces");
    settings.beginWriteArray("workspaces");
    for (int index = 0; const auto& workspace : workspaces | std::views::take(mostRemembered)) {
        settings.setArrayIndex(index++);
        settings.setValue("database", workspace.database);
        settings.setValue("city", qlonglong{workspace.city.value});
        settings.setValue("name", workspace.cityName);
    }
    settings.endArray();
}

std::vector<RecentWorkspace> recentBut(const QString& database)
{
    auto others = recentWorkspaces();
    std::erase_if(others, [&](const RecentWorkspace& other) { return other.database == database; });
    return others;
}

} // namespace

std::vector<RecentWorkspace> recentWorkspaces()
{
    auto settings = consoleSettings();
    std::vector<RecentWorkspace> workspaces;
    const int count = std::min<int>(settings.beginReadArray("workspaces"), mostRemembered);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        if (const auto database = settings.value("database").toString(); !database.isEmpty())
            workspaces.push_back(
                {database, {settings.value("city").toLongLong()}, settings.value("name").toString()});
    }
    return workspaces;
}

void rememberWorkspace(RecentWorkspace workspace)
{
    workspace.database = rememberedAs(workspace.database);
    auto workspaces = recentBut(workspace.database);
    workspaces.insert(workspaces.begin(), std::move(workspace));
    saveRecent(workspaces);
}

void forgetWorkspace(const QString& database)
{
    saveRecent(recentBut(rememberedAs(database)));
}

QString rememberedAs(const QString& database)
{
    if (!database.contains("://"))
        return QFileInfo(database).absoluteFilePath();
    // Not through QUrl, which refuses libpq's lists of hosts.
    auto url = QString(database)
                   .replace(QRegularExpression("^([a-z]+://[^:/@]*):.*@"), "\\1@")
                   .remove(QRegularExpression("(?<=[?&])(ssl)?password=[^&]*&?"));
    return url.remove(QRegularExpression("[?&]$"));
}

} // namespace tiffin::ui
