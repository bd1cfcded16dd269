// Drives recorded days with the planner alone, to measure what a weight or a stage is worth.
// Usage: planner_days_benchmarks [NAME=VALUE ...] DAY_FOLDER ...

#include "dispatch/tuning.h"
#include "tests/dispatch/paper_day.h"

#include <cstdio>

namespace {

using namespace tiffin;

struct Trial {
    dispatch::Tuning tuning;
    Policy policy = Policy::Genetic;
    bool batching = true;
    bool waiting = true;
    /// With a city's limits on a batch's delay, which the recorded days do not have.
    bool delayLimits = false;
    /// Without the 3rd, 6th and 9th of every ten couriers.
    bool shortHanded = false;
    std::uint64_t seed = 1;
};

bool setOption(Trial& trial, const QString& name, const QString& text)
{
    if (name == "policy") {
        const auto policy = enumNamed<Policy>(text.toStdString());
        trial.policy = policy.value_or(trial.policy);
        return policy.has_value();
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    bool known = false;
    const auto set = [&]<class Field>(const std::string& option, Field& field) {
        if (option == name.toStdString()) {
            field = static_cast<Field>(value);
            known = true;
        }
    };
    forEachField(trial.tuning, set);
    set("batching", trial.batching);
    set("delay_limits", trial.delayLimits);
    set("waiting", trial.waiting);
    set("short_handed", trial.shortHanded);
    set("seed", trial.seed);
    return isNumber && known;
}

formats::DayFigures drive(formats::RecordedDay day, const Trial& trial)
{
    if (trial.shortHanded) {
        const auto all = std::exchange(day.couriers, {});
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (index % 10 % 3 != 2)
                day.couriers.push_back(all[index]);
        }
    }
    auto settings = test::replaySettings(day, trial.policy);
    settings.batching = trial.batching;
    if (trial.delayLimits) {
        settings.batchDelay = DispatchSettings().batchDelay;
        settings.escalatedBatchDelay = DispatchSettings().escalatedBatchDelay;
    }
    settings.suggestWaiting = trial.waiting;
    return formats::figuresOf(
        day, test::driveOnPaper(day, settings, {.seed = trial.seed, .tuning = &trial.tuning}));
}

void printRow(const QString& name, const formats::DayFigures& sum, int days)
{
    std::printf("%-18s %7.3f %7.3f %7.3f %7.3f %5d\n", qPrintable(name), sum.score / days, sum.floor / days,
                sum.rideMinutesPerOrder / days, sum.ordersPerTrip / days, sum.undelivered);
}

} // namespace

int main(int count, char** arguments)
{
    Trial trial;
    formats::DayFigures sum;
    int days = 0;
    std::printf("%-18s %7s %7s %7s %7s %5s\n", "day", "score", "floor", "riding", "batch", "left");
    for (const QString argument : std::span(arguments + 1, arguments + count)) {
        if (argument.contains('=')) {
            if (setOption(trial, argument.section('=', 0, 0), argument.section('=', 1)))
                continue;
            std::fprintf(stderr, "%s is not a known name with a valid value.\n", qPrintable(argument));
            return 1;
        }
        const auto day = formats::readRecordedDay(argument);
        if (!day) {
            std::fprintf(stderr, "%s\n", qPrintable(day.error().message));
            return 1;
        }
        const auto figures = drive(*day, trial);
        printRow(day->name, figures, 1);
        sum.score += figures.score;
        sum.floor += figures.floor;
        sum.rideMinutesPerOrder += figures.rideMinutesPerOrder;
        sum.ordersPerTrip += figures.ordersPerTrip;
        sum.undelivered += figures.undelivered;
        ++days;
    }
    printRow("mean", sum, std::max(days, 1));
}
