#include "scenarios/what_if.h"

#include "app/command.h"
#include "app/output.h"
#include "app/terminal_progress.h"
#include "client/what_if_comparison.h"
#include "protocol/json.h"
#include "shards/routing.h"

#include <QCoreApplication>
#include <QDate>

namespace tiffin::app {
namespace {

struct WhatIfCommandText {
    Q_DECLARE_TR_FUNCTIONS(WhatIfCommand)
};

struct FigureUpshot {
    QString figure;
    Upshot upshot = Upshot::None;
    TIFFIN_FIELDS(figure, upshot)
};

struct WhatIfOutput {
    QString city;
    QString day;
    bool soFar = false;
    std::int64_t seed = 0;
    WhatIfChange change;
    DayFigures real;
    DayFigures unchanged;
    DayFigures unchangedAgain;
    std::optional<DayFigures> changed;
    std::vector<FigureUpshot> upshots;
    QString conclusion;
    std::vector<QString> notes;
    TIFFIN_FIELDS(city, day, soFar, seed, change, real, unchanged, unchangedAgain, changed, upshots,
                  conclusion, notes)
};

void declareWhatIf(Arguments& arguments)
{
    arguments.addOption("db", "DB",
                        WhatIfCommandText::tr("A SQLite file or a postgresql:// URL, which is only read"));
    arguments.addOption("city", "ID", WhatIfCommandText::tr("The city, where the workspace has several"));
    arguments.addOption("day", "DATE",
                        WhatIfCommandText::tr("Such as 2026-05-15 (default the latest with orders)"));
    arguments.addOption("couriers", "+N|-N", WhatIfCommandText::tr("So many couriers more, or fewer"));
    arguments.addOption("demand", "+N|-N", WhatIfCommandText::tr("So many percent more orders, or fewer"));
    arguments.addOption("policy", "P", WhatIfCommandText::tr("nearest, matching or genetic"));
    arguments.addOption("set", "NAME=VALUE,...",
                        WhatIfCommandText::tr("Other settings, such as batching=false,offers=false"));
    arguments.addOption("seed", "N",
                        WhatIfCommandText::tr("The same seed gives the same answer (default 1)"));
    arguments.addOption("threads", "N",
                        WhatIfCommandText::tr("Use N cores in full (default one, when it is idle)"));
    arguments.addFlag("json", WhatIfCommandText::tr("Print the figures as one JSON object"));
}

/// The sign is required, since a bare 80 may mean either 80 more or 80 in all.
int signedOption(const Arguments& arguments, const QString& name, int least, int most)
{
    if (!arguments.has(name))
        return 0;
    auto text = arguments.text(name);
    if (name == u"demand" && text.endsWith(u'%'))
        text.chop(1);
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < least || value > most || (value > 0 && !text.startsWith(u'+'))) {
        throw WrongCall{
            WhatIfCommandText::tr("--%1 takes a change with its sign, from %2 to +%3, such as +10.")
                .arg(name, QString::number(least), QString::number(most))};
    }
    return value;
}

WhatIfChange changeIn(const Arguments& arguments)
{
    WhatIfChange change{
        signedOption(arguments, "couriers", -WhatIfChange::mostCouriers, WhatIfChange::mostCouriers),
        signedOption(arguments, "demand", WhatIfChange::leastDemand, WhatIfChange::mostDemand)};
    if (const auto policy = arguments.choice<Policy>("policy"))
        change.settings.push_back({"policy", QString::fromStdString(nameOf(*policy))});
    for (const auto& pair : arguments.joined("set").split(u',', Qt::SkipEmptyParts)) {
        if (!pair.contains(u'='))
            throw WrongCall{WhatIfCommandText::tr("--set takes NAME=VALUE, such as batch_delay=300.")};
        change.settings.push_back({pair.section(u'=', 0, 0).trimmed(), pair.section(u'=', 1).trimmed()});
    }
    return change;
}

void printComparison(const WhatIfQuestion& question, const WhatIfAnswer& answer)
{
    std::vector<QStringList> rows{{{},
                                   WhatIfCommandText::tr("Real day"),
                                   WhatIfCommandText::tr("Unchanged"),
                                   WhatIfCommandText::tr("Error"),
                                   WhatIfCommandText::tr("Changed"),
                                   WhatIfCommandText::tr("Difference"),
                                   {}}};
    for (const auto& figure : compare(answer)) {
        rows.push_back({figure.title, figure.real, figure.unchanged, figure.error, figure.changed,
                        figure.difference, wordsFor(figure.upshot)});
    }
    const qsizetype columns = answer.changed ? 6 : 4;
    QStringList lines(std::ssize(rows));
    for (qsizetype column = 0; column < columns; ++column) {
        const auto width =
            std::ranges::max(rows, {}, [&](const QStringList& row) { return row[column].size(); })[column]
                .size();
        for (qsizetype line = 0; const auto& row : rows)
            lines[line++] +=
                column == 0 ? row[0].leftJustified(width) : row[column].rightJustified(width + 2);
    }
    for (qsizetype line = 0; const auto& row : rows)
        lines[line++] += row.back().isEmpty() ? QString() : "  " + row.back();
    print(WhatIfCommandText::tr("%1 on %2, with %3")
              .arg(question.day->city.name, question.day->day, wordsFor(question.change)) +
          "\n\n" + lines.join(u'\n') + "\n\n" +
          (QStringList(conclusionOf(answer)) + answer.notes).join(u'\n'));
}

WhatIfOutput outputOf(const WhatIfQuestion& question, const WhatIfAnswer& answer)
{
    WhatIfOutput output{question.day->city.name,
                        question.day->day,
                        question.day->soFar,
                        static_cast<std::int64_t>(question.seed),
                        question.change,
                        answer.baseline.real,
                        answer.baseline.unchanged,
                        answer.baseline.unchangedAgain,
                        answer.changed,
                        {},
                        conclusionOf(answer),
                        {answer.notes.begin(), answer.notes.end()}};
    for (const auto& figure : compare(answer)) {
        if (figure.upshot != Upshot::None)
            output.upshots.push_back({figure.name, figure.upshot});
    }
    return output;
}

int runWhatIfCommand(const Arguments& arguments)
{
    constexpr auto most = std::numeric_limits<std::int64_t>::max();
    if (!arguments.has("db"))
        throw WrongCall{WhatIfCommandText::tr("Name the database with --db.")};
    const auto day = arguments.text("day");
    if (arguments.has("day") && (day.size() != 10 || !QDate::fromString(day, Qt::ISODate).isValid()))
        throw WrongCall{WhatIfCommandText::tr("--day takes a date such as 2026-05-15.")};
    const auto change = changeIn(arguments);
    const auto seed = arguments.whole("seed", 0, most);
    const auto threads = arguments.whole("threads", 1, 256);
    const auto city = arguments.whole("city", 1, most);

    const auto located =
        shards::locate(arguments.text("db"), city ? std::optional(CityId{*city}) : std::nullopt);
    if (!located)
        return fail(located.error());
    if (const auto known = withOtherSettings(located->city.settings, change.settings, located->city.currency);
        !known)
        throw WrongCall{known.error().message};
    auto question = scenarios::askAbout(located->database, located->city, day);
    if (!question)
        return fail(question.error());
    question->change = change;
    question->seed = static_cast<std::uint64_t>(seed.value_or(1));
    question->threads = static_cast<int>(threads.value_or(1));
    const auto answer =
        (threads ? scenarios::runWhatIf : scenarios::runWhatIfAside)(*question, terminalProgress());
    if (!answer)
        return fail(answer.error());

    if (arguments.has("json"))
        printJson(json::encode(outputOf(*question, *answer)));
    else
        printComparison(*question, *answer);
    return exitDone;
}

} // namespace

Command whatIfCommand()
{
    return {"what-if",
            WhatIfCommandText::tr("Runs a recorded day again with other couriers, demand or settings"),
            "--db DB [OPTIONS]",
            "--db evening.db --day 2026-05-15 --couriers -10 --set batch_delay=300",
            declareWhatIf,
            runWhatIfCommand};
}

} // namespace tiffin::app
