// Runs one life after another, each from the next seed. scripts/system-test starts it.

#include "tests/system/life.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

#include <thread>

namespace tiffin::test {
namespace {

void print(const QString& text)
{
    std::ignore = std::fputs(qPrintable(text), stdout);
    std::ignore = std::fflush(stdout);
}

struct RunPlan {
    LifePlan first;
    std::int64_t commands = 0;
    /// Zero is as many as the commands take.
    std::uint64_t lives = 0;
    bool keepsGoing = false;
};

/// Hands out seeds to several threads, and gathers what became of them.
class Run {
public:
    explicit Run(const RunPlan& plan) : m_plan(plan), m_next(plan.first.seed) { m_sinceProgress.start(); }

    void work()
    {
        while (const auto life = take())
            gather(life->seed, live(*life));
    }

    const Totals& totals() const { return m_totals; }
    int failures() const { return m_failures; }
    std::uint64_t nextSeed() const { return m_next; }

private:
    std::optional<LifePlan> take()
    {
        const std::scoped_lock lock(m_mutex);
        const bool enough = m_plan.lives > 0 ? m_next - m_plan.first.seed >= m_plan.lives
                                             : m_totals.all().sent >= m_plan.commands;
        if (enough || (m_failures > 0 && !m_plan.keepsGoing))
            return std::nullopt;
        m_running.insert(m_next);
        return LifePlan{m_next++, m_plan.first.steps, m_plan.first.told};
    }

    void gather(std::uint64_t seed, const LifeStory& story)
    {
        const std::scoped_lock lock(m_mutex);
        m_running.erase(seed);
        m_totals += story.totals;
        m_failures += story.failure.isEmpty() ? 0 : 1;
        print(story.failure);
        if (m_sinceProgress.hasExpired(30'000)) {
            m_sinceProgress.start();
            print(QString("%1 commands so far. To go on from here: --seed %2\n")
                      .arg(m_totals.all().sent)
                      .arg(m_running.empty() ? m_next : *m_running.begin()));
        }
    }

    RunPlan m_plan;
    std::mutex m_mutex;
    std::uint64_t m_next;
    std::set<std::uint64_t> m_running;
    Totals m_totals;
    int m_failures = 0;
    QElapsedTimer m_sinceProgress;
};

int runLives(const QCoreApplication& application)
{
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("commands", "How many to send, at least.", "[COMMANDS]");
    parser.addOptions({{"seed", "The first life's.", "N", "1"},
                       {"lives", "So many lives, whatever their commands.", "N", "0"},
                       {"steps", "Of each life.", "N", QString::number(LifePlan::usualSteps)},
                       {"jobs", "Lives at once.", "N", QString::number(std::thread::hardware_concurrency())},
                       {"tell", "How many lines of its past a failure prints.", "N", "20"},
                       {"keep-going", "Does not stop at the first failure."},
                       {"by-command", "Prints how often each command was sent and accepted."}});
    parser.process(application);
    const auto number = [&](const QString& text, qint64 least) {
        bool whole = false;
        const auto value = text.toLongLong(&whole);
        if (whole && value >= least)
            return value;
        print(QString("%1 is not a whole number of at least %2.\n").arg(text).arg(least));
        parser.showHelp(2);
    };
    const RunPlan plan{{static_cast<std::uint64_t>(number(parser.value("seed"), 0)),
                        static_cast<int>(number(parser.value("steps"), 1)),
                        static_cast<int>(number(parser.value("tell"), 1))},
                       number(parser.positionalArguments().value(0, "10000000"), 1),
                       static_cast<std::uint64_t>(number(parser.value("lives"), 0)),
                       parser.isSet("keep-going")};

    tellOfCrashes();
    QElapsedTimer stopwatch;
    stopwatch.start();
    Run run(plan);
    std::vector<std::jthread> threads(static_cast<std::size_t>(number(parser.value("jobs"), 1)));
    for (auto& thread : threads)
        thread = std::jthread(&Run::work, &run);
    threads.clear();

    if (parser.isSet("by-command"))
        print(run.totals().table() + u'\n');
    print(run.totals().summary() + QString("Seeds %1 to %2 took %3 s, and %4 failed.\n")
                                       .arg(plan.first.seed)
                                       .arg(run.nextSeed() - 1)
                                       .arg(stopwatch.elapsed() / 1000)
                                       .arg(run.failures()));
    return run.failures() == 0 ? 0 : 1;
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    return tiffin::test::runLives(QCoreApplication(argc, argv));
}
