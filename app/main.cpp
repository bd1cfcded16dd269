#include "app/command.h"
#include "app/display.h"
#include "app/language_option.h"
#include "app/output.h"
#include "version.h"

#include <csignal>

namespace tiffin::app {
namespace {

struct MainText {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

std::vector<Command> commands()
{
    std::vector all{consoleCommand(),  initCommand(),   mapCommand(),    demoCommand(),
                    simulateCommand(), replayCommand(), whatIfCommand(), importCommand(),
                    exportCommand(),   serveCommand(),  checkCommand(),  recoverCommand()};
    std::ranges::move(backupCommands(), std::back_inserter(all));
    std::ranges::move(cityCommands(), std::back_inserter(all));
    return all;
}

/// With no command, or only options, the console is meant.
bool meansConsole(const QString& first)
{
    return first.isEmpty() || (first.startsWith("--") && first != "--help" && first != "--version");
}

std::optional<Command> commandNamed(const QString& name)
{
    if (meansConsole(name))
        return consoleCommand();
    for (const auto& command : commands()) {
        if (name == command.name)
            return command;
    }
    return std::nullopt;
}

QString overview()
{
    auto text =
        MainText::tr("Tiffin dispatches a city's food deliveries.\n\nUsage: tiffin [COMMAND] [OPTIONS]\n\n");
    for (const auto& command : commands())
        text += "  " + QString(command.name).leftJustified(10) + command.summary + u'\n';
    return text + MainText::tr("\nEach command takes --help. Example:\n  tiffin demo");
}

int run(const Command& command, const QStringList& words)
{
    Arguments arguments;
    command.declare(arguments);
    declareLanguage(arguments);
    arguments.addFlag("help", MainText::tr("Show this help"));
    try {
        arguments.parse(words);
        if (!arguments.has("help"))
            return command.run(arguments);
    } catch (const WrongCall& wrong) {
        tell(MainText::tr("%1 See tiffin %2 --help.").arg(wrong.message, command.name));
        return exitWrongCall;
    }
    print(MainText::tr("%1.\n\nUsage: tiffin %2 %3\n\n%4\nExample:\n  tiffin %2 %5")
              .arg(command.summary, command.name, command.usage, arguments.describe(), command.example));
    return exitDone;
}

int run(QStringList words)
{
    if (words.size() == 2 && words[0] == "help")
        words = QStringList{words[1], "--help"};
    if (words.isEmpty() && !hasDisplay()) {
        tell(overview());
        return exitWrongCall;
    }
    if (meansConsole(words.value(0)))
        words.prepend(consoleCommand().name);
    const auto first = words.value(0);
    if (const auto command = commandNamed(first))
        return run(*command, words);
    if (first == "--help" || first == "-h" || first == "help") {
        print(overview());
        return exitDone;
    }
    if (first == "--version") {
        print("tiffin " + QCoreApplication::applicationVersion());
        return exitDone;
    }
    tell(MainText::tr("There is no command '%1'. See tiffin --help.").arg(first));
    return exitWrongCall;
}

} // namespace
} // namespace tiffin::app

int main(int argc, char** argv)
{
    using namespace tiffin::app;
    // Qt warns on every start in a locale that is not UTF-8, and then uses this one anyway.
    if (qEnvironmentVariableIsEmpty("LC_ALL") && qEnvironmentVariableIsEmpty("LC_CTYPE") &&
        qEnvironmentVariableIsEmpty("LANG"))
        qputenv("LC_CTYPE", "C.UTF-8");
    // A limit on the size of files then fails a write, as a full disk does, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    QCoreApplication::setOrganizationName("tiffin");
    QCoreApplication::setApplicationName("tiffin");
    QCoreApplication::setApplicationVersion(TIFFIN_VERSION);

    QStringList given(argv + std::min(argc, 1), argv + argc);
    takeLanguage(given);
    const auto command = commandNamed(given.value(0));
    const bool windowed = command && command->windowed && !given.contains("--help");
    const auto application =
        windowed ? startWindowed(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    auto words = QCoreApplication::arguments().mid(1);
    const auto wish = takeLanguage(words);
    if (const auto spoken = speak(wish, windowed, words.contains("--json")); !spoken) {
        tell(spoken.error().message);
        return exitWrongCall;
    }
    const int exitCode = run(words);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail({tiffin::ErrorCode::BadFile, MainText::tr("Cannot write to standard output.")});
    return exitCode;
}
