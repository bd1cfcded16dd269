#include "app/desktop/launcher.h"
#include "app/desktop/log_file.h"
#include "app/display.h"
#include "app/output.h"
#include "app/redis_choice.h"
#include "app/world_choice.h"
#include "core/user_folders.h"
#include "ui/connect/saved_pairings.h"
#include "ui/shell/main_window.h"
#include "workspaces/workspace.h"

#include <QApplication>
#include <QFileInfo>

namespace tiffin::app {
namespace {

struct ConsoleText {
    Q_DECLARE_TR_FUNCTIONS(ConsoleCommand)
};

void declareConsole(Arguments& arguments)
{
    arguments.addOption(
        "db", "DB", ConsoleText::tr("A SQLite file or a postgresql:// URL (default: the last one opened)"));
    arguments.addOption("connect", "URLS",
                        ConsoleText::tr("Another computer's address or pairing link, in place of a "
                                        "workspace. Several, with commas between, stand in for each other"));
    declareRedis(arguments);
    arguments.addOption("city", "ID",
                        ConsoleText::tr("The city to show first, where the workspace has several"));
    arguments.addOption("view", "V",
                        ConsoleText::tr("The first view: dispatch (the default), fleet, restaurant, kitchen, "
                                        "dining, manage or insights"));
    arguments.addOption("theme", "T", ConsoleText::tr("dark or light (default: the one last chosen)"));
    arguments.addFlag("wait", ConsoleText::tr("Keep trying a --db that cannot be opened yet"));
    arguments.addFlag("welcome", ConsoleText::tr("Begin at the welcome page"));
}

/// A file that is not there yet leads to the wizard. Any other failure is the command's.
void openNamed(Launcher& launcher, const QString& database, std::optional<std::int64_t> city)
{
    if (!database.contains("://") && !QFileInfo::exists(database)) {
        launcher.welcomeWindow().suggestDatabase(QFileInfo(database).absoluteFilePath());
        launcher.welcome(
            ConsoleText::tr("There is no workspace at %1. A new one can be saved there.").arg(database));
        return;
    }
    const auto failure = QObject::connect(&launcher, &Launcher::openingFailed, &launcher,
                                          [](const Error& error) { QApplication::exit(fail(error)); });
    launcher.open(database, city ? std::optional(CityId{*city}) : std::nullopt);
    QObject::connect(
        &launcher.welcomeWindow().job(), &ui::Job::runningChanged, &launcher,
        [failure] { QObject::disconnect(failure); }, Qt::QueuedConnection);
}

int runConsole(const Arguments& arguments)
{
    const auto view = arguments.choice<ui::View>("view").value_or(ui::View::Dispatch);
    const auto theme = arguments.choice<ui::ThemeKind>("theme");
    const auto database = arguments.text("db");
    const auto city = arguments.whole("city", 1, std::numeric_limits<int>::max());
    if (city && database.isEmpty() && !arguments.has("connect"))
        throw WrongCall{ConsoleText::tr("--city needs --db or --connect.")};
    if (arguments.has("wait") && database.isEmpty())
        throw WrongCall{ConsoleText::tr("--wait needs --db. With --connect the console always waits.")};
    if (arguments.has("connect") && !database.isEmpty())
        throw WrongCall{ConsoleText::tr("Give --db or --connect, not both.")};
    if (const auto link = ui::serversIn(arguments.joined("connect")); arguments.has("connect") && !link)
        throw WrongCall{link.error().message};
    std::map<QString, net::redis::Address> redis;
    if (const auto address = readRedis(arguments))
        redis[database] = *address;
    if (!redis.empty() && database.isEmpty())
        throw WrongCall{ConsoleText::tr("--redis needs --db.")};
    if (!hasDisplay()) {
        return fail(
            {ErrorCode::Invalid,
             ConsoleText::tr(
                 "There is no display for the console; see tiffin --help for the commands that need none.")});
    }

    keepLogIn(logFolder() + "/console.log");
    qInfo("Started Tiffin %s on Qt %s", qUtf8Printable(QApplication::applicationVersion()), qVersion());
    ui::setUpLook(theme);
    Launcher launcher({.view = view,
                       .demoWorld = [] { return WorldChoice().makeForDemo(); },
                       .buses = ui::realBus,
                       .hosting = HostingOptions(),
                       .demoHistory = historyShelves(),
                       .redis = redis,
                       .backupsAfter = workspaces::usualBackupGrace});
    if (arguments.has("wait"))
        launcher.openWhenThere(database, city ? std::optional(CityId{*city}) : std::nullopt);
    else if (!database.isEmpty())
        openNamed(launcher, database, city);
    else if (arguments.has("connect"))
        launcher.connectTo(arguments.joined("connect"), {city.value_or(0)});
    else if (arguments.has("welcome"))
        launcher.welcome();
    else
        launcher.resume();
    return QApplication::exec();
}

} // namespace

Command consoleCommand()
{
    return {"console",
            ConsoleText::tr("Opens the console on a real workspace, as tiffin does with no command"),
            "[OPTIONS]",
            "--db coop.db --view kitchen",
            declareConsole,
            runConsole,
            true};
}

} // namespace tiffin::app
