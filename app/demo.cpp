#include "scenarios/demo.h"

#include "app/desktop/demo_session.h"
#include "app/desktop/printing.h"
#include "app/display.h"
#include "app/output.h"
#include "app/terminal_progress.h"
#include "app/world_choice.h"
#include "scenarios/demo_history.h"
#include "ui/alerts/install.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/language_choice.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTimer>

namespace tiffin::app {
namespace {

struct DemoText {
    Q_DECLARE_TR_FUNCTIONS(DemoCommand)
};

void declareDemo(Arguments& arguments)
{
    WorldChoice::declare(
        arguments, DemoText::tr("How long orders arrive (default: for ever); a screenshot is taken then"));
    arguments.addOption("speed", "X", DemoText::tr("Simulated seconds to each real one (default 10)"));
    arguments.addOption("view", "V",
                        DemoText::tr("The first view: dispatch (the default), fleet, restaurant, kitchen, "
                                     "dining, manage or insights"));
    arguments.addOption("theme", "T", DemoText::tr("dark or light (default: the one last chosen)"));
    arguments.addOption("size", "WxH", DemoText::tr("The window's size, such as 1366x768"));
    arguments.addOption("screenshot", "PNG", DemoText::tr("Run at full speed, save the window and exit"));
    arguments.addFlag("no-history", DemoText::tr("Open without the three simulated weeks before today"));
    arguments.addOption("save-history", "DIR", DemoText::tr("Simulate those weeks into a folder and exit"));
}

std::optional<QSize> sizeIn(const Arguments& arguments)
{
    if (!arguments.has("size"))
        return std::nullopt;
    const auto match =
        QRegularExpression("^([1-9][0-9]{2,3})x([1-9][0-9]{2,3})$").match(arguments.text("size"));
    if (!match.hasMatch() || match.captured(1).toInt() < 940 || match.captured(2).toInt() < 480)
        throw WrongCall{DemoText::tr("--size takes a width and a height of at least 940x480, not '%1'.")
                            .arg(arguments.text("size"))};
    return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

/// Until the window has stayed settled for a while, since one answer may lead to another question.
void waitUntilSettled(const ui::MainWindow& window)
{
    constexpr int calmLooks = 8;
    const QDeadlineTimer patience(60s);
    for (int calm = 0; calm < calmLooks && !patience.hasExpired(); calm = window.isSettled() ? calm + 1 : 0) {
        QEventLoop loop;
        QTimer::singleShot(40ms, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

Result<> saveScreenshot(ui::MainWindow& window, const QString& path)
{
    waitUntilSettled(window);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !window.grab().save(&file, "PNG") || !file.commit())
        return Error{ErrorCode::BadFile, DemoText::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    return {};
}

int saveHistory(const WorldChoice& choice, const QString& shelf)
{
    const auto world = choice.makeForDemo();
    const auto saved =
        world ? scenarios::shelveHistory(**world, shelf, 1, terminalProgress()) : world.error();
    return saved ? exitDone : fail(saved.error());
}

void reopen(std::unique_ptr<ui::MainWindow>& window, scenarios::Demo& demo)
{
    const auto old = std::exchange(window, makeDemoWindow(demo));
    window->restoreWindows();
    window->restoreGeometry(old->saveGeometry());
    window->show();
    window->activateWindow();
    window->showView(old->shownView());
}

/// What `showDemo` returns when the user has asked for the day to begin again.
constexpr int reopenDemo = -1;

int showDemo(const Arguments& arguments, bool again)
{
    const auto choice = WorldChoice::read(arguments);
    const auto view =
        again ? ui::View::Insights : arguments.choice<ui::View>("view").value_or(ui::View::Dispatch);
    const auto theme = arguments.choice<ui::ThemeKind>("theme");
    const auto size = sizeIn(arguments);
    const auto screenshot = arguments.text("screenshot");
    scenarios::DemoOptions options{choice.day, arguments.number("speed", 0.1, 1000).value_or(10)};
    options.still = !screenshot.isEmpty();
    if (!options.still && !hasDisplay())
        return fail(
            {ErrorCode::Invalid, DemoText::tr("There is no display; use --screenshot, or tiffin simulate.")});
    if (options.still && !QFileInfo(screenshot).dir().exists())
        return fail({ErrorCode::BadFile,
                     DemoText::tr("Cannot write %1: its folder does not exist.").arg(screenshot)});
    if (!arguments.has("no-history"))
        options.history = historyShelves();
    if (options.still && view == ui::View::Insights)
        options.history.awaited = terminalProgress();
    if (options.still && choice.rush.minutes)
        options.opensAfter = std::chrono::minutes(*choice.rush.minutes);

    // The city warms up on its own thread while the fonts load on this one.
    scenarios::Demo demo([choice] { return choice.makeForDemo(); }, options);
    if (!again)
        ui::setUpLook(theme);
    if (const auto opened = demo.open(); !opened)
        return fail(opened.error());
    for (const auto& note : demo.notes())
        tell(note);
    QObject::connect(&demo, &scenarios::Demo::failed, &demo, [](const QString& message) {
        QApplication::exit(fail({ErrorCode::StoreFailed, message}));
    });
    QObject::connect(&demo, &SimulationControls::reopenAsked, &demo, [] { QApplication::exit(reopenDemo); });

    printFromHere(demo.client());
    auto window = makeDemoWindow(demo);
    ui::onLanguageChoice(&demo, [&] { reopen(window, demo); });
    if (size)
        window->resize(*size);
    else if (screenshot.isEmpty())
        window->restoreWindows();
    window->show();
    // With no window manager, nothing else would give it the keyboard.
    window->activateWindow();
    if (view == ui::View::Dispatch)
        window->selectABatch();
    window->showView(view);
    if (screenshot.isEmpty()) {
        if (view == ui::View::Dispatch)
            ui::offerTour(*window);
        return QApplication::exec();
    }
    const auto saved = saveScreenshot(*window, screenshot);
    return saved ? exitDone : fail(saved.error());
}

int runDemo(const Arguments& arguments)
{
    if (arguments.has("save-history"))
        return saveHistory(WorldChoice::read(arguments), arguments.text("save-history"));
    int status = showDemo(arguments, false);
    while (status == reopenDemo)
        status = showDemo(arguments, true);
    return status;
}

} // namespace

Command demoCommand()
{
    return {"demo",      DemoText::tr("Opens the console on a simulated city"),
            "[OPTIONS]", "--osm helsinki.osm.pbf --speed 20",
            declareDemo, runDemo,
            true};
}

} // namespace tiffin::app
