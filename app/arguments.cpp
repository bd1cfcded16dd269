#include "app/command.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct ArgumentText {
    Q_DECLARE_TR_FUNCTIONS(Arguments)
};

} // namespace

void Arguments::addFlag(const QString& name, const QString& help)
{
    m_parser.addOption(QCommandLineOption(name == "help" ? QStringList{name, "h"} : QStringList{name}));
    m_help.emplace_back("--" + name, help);
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& help)
{
    m_parser.addOption({name, {}, valueName});
    m_help.emplace_back("--" + name + u' ' + valueName, help);
}

void Arguments::addPositional(const QString& name, const QString& help)
{
    m_positionals.push_back(name);
    m_help.emplace_back(name, help);
}

void Arguments::parse(const QStringList& words)
{
    if (!m_parser.parse(words))
        throw WrongCall{m_parser.errorText()};
    if (has("help"))
        return;
    auto given = m_parser.positionalArguments();
    if (given.size() <= m_positionals.size())
        given.removeAll(QString());
    if (given.size() > m_positionals.size())
        throw WrongCall{ArgumentText::tr("Unexpected argument '%1'.").arg(given[m_positionals.size()])};
    if (given.size() < m_positionals.size())
        throw WrongCall{ArgumentText::tr("%1 is missing.").arg(m_positionals[given.size()])};
}

QString Arguments::describe() const
{
    qsizetype width = 0;
    for (const auto& [name, help] : m_help)
        width = std::max(width, name.size());
    QString lines;
    for (const auto& [name, help] : m_help)
        lines += "  " + name.leftJustified(width + 2) + help + u'\n';
    return lines;
}

QString Arguments::text(const QString& name) const
{
    if (has(name) && m_parser.value(name).isEmpty())
        throw WrongCall{ArgumentText::tr("--%1 needs a value.").arg(name)};
    return m_parser.value(name);
}

std::optional<std::int64_t> Arguments::whole(const QString& name, std::int64_t least, std::int64_t most) const
{
    if (!has(name))
        return std::nullopt;
    bool good = false;
    const std::int64_t value = text(name).toLongLong(&good);
    if (!good || value < least || value > most) {
        throw WrongCall{ArgumentText::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                            .arg(name, QString::number(least), QString::number(most), text(name))};
    }
    return value;
}

std::optional<double> Arguments::number(const QString& name, double least, double most) const
{
    if (!has(name))
        return std::nullopt;
    bool good = false;
    const double value = text(name).toDouble(&good);
    if (!good || !(value >= least && value <= most)) {
        throw WrongCall{ArgumentText::tr("--%1 takes a number from %2 to %3, not '%4'.")
                            .arg(name, QString::number(least), QString::number(most), text(name))};
    }
    return value;
}

WrongCall Arguments::notOneOf(const QString& name, const std::vector<std::string>& choices) const
{
    QStringList names;
    for (const auto& choice : choices)
        names.push_back(QString::fromStdString(choice));
    return {ArgumentText::tr("--%1 takes one of %2, not '%3'.").arg(name, names.join(", "), text(name))};
}

} // namespace tiffin::app
