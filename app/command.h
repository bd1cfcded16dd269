#pragma once

#include "core/fields.h"
#include "core/result.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace tiffin::app {

inline constexpr int exitDone = 0;
inline constexpr int exitFailed = 1;
inline constexpr int exitWrongCall = 2;

/// The command was called wrongly. `main` catches it.
struct WrongCall {
    QString message;
};

/// A subcommand's arguments. Reading a value that is not allowed throws WrongCall.
class Arguments {
public:
    void addFlag(const QString& name, const QString& help);
    void addOption(const QString& name, const QString& valueName, const QString& help);
    /// Each that is added must be given.
    void addPositional(const QString& name, const QString& help);
    void parse(const QStringList& words);
    QString describe() const;

    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const;
    /// Of an option that may be repeated, with commas between its values.
    QString joined(const QString& name) const { return m_parser.values(name).join(u','); }
    QString positional(qsizetype index) const { return m_parser.positionalArguments().at(index); }
    std::optional<std::int64_t> whole(const QString& name, std::int64_t least, std::int64_t most) const;
    std::optional<double> number(const QString& name, double least, double most) const;

    template <NamedEnum Enum>
    std::optional<Enum> choice(const QString& name) const
    {
        if (!has(name))
            return std::nullopt;
        const auto value = enumNamed<Enum>(text(name).toStdString());
        if (!value)
            throw notOneOf(name, namesOf<Enum>());
        return value;
    }

private:
    WrongCall notOneOf(const QString& name, const std::vector<std::string>& choices) const;

    QCommandLineParser m_parser;
    QStringList m_positionals;
    std::vector<std::pair<QString, QString>> m_help;
};

struct Command {
    const char* name;
    QString summary;
    /// What follows the name in the usage line, and in an example.
    QString usage;
    QString example;
    void (*declare)(Arguments&);
    int (*run)(const Arguments&);
    /// Whether it opens a window, for which the application must be a QApplication.
    bool windowed = false;
};

Command consoleCommand();
Command initCommand();
Command mapCommand();
Command demoCommand();
Command simulateCommand();
Command replayCommand();
Command whatIfCommand();
Command importCommand();
Command exportCommand();
Command serveCommand();
Command checkCommand();
Command recoverCommand();
/// `backup`, `backups` and `restore`.
std::vector<Command> backupCommands();
/// `cities`, `stop`, `start`, `move`, `route`, `rehome` and `sweep`.
std::vector<Command> cityCommands();

} // namespace tiffin::app
