#include "ui/insights/chart_scale.h"

namespace tiffin::ui {

namespace {

double valueIn(const std::vector<Reading>& readings, std::size_t category)
{
    return category < readings.size() ? readings[category].value().value_or(0) : 0;
}

/// Also gives how much of its room the values span, were it drawn with `mostSteps`.
std::pair<ChartScale, double> scaleOfSide(const Chart& chart, bool second, int mostSteps)
{
    ChartScale scale;
    double least = 0;
    double most = 0;
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        const auto& series = chart.series[index];
        if (series.secondAxis != second || series.shape == Series::Shape::Remark)
            continue;
        for (std::size_t category = 0; category < series.values.size(); ++category) {
            const auto [from, to] = reachOf(chart, index, category);
            least = std::min({least, from, to});
            most = std::max({most, from, to});
            if (!scale.sample.value())
                scale.sample = series.values[category];
        }
    }
    const auto unit = scale.sample.unit();
    const double finest = unit == ReportUnit::Share                                ? 0.01
                          : unit == ReportUnit::Count || unit == ReportUnit::Money ? 1
                                                                                   : 0.1;
    constexpr std::array roundSteps{1, 2, 5};
    constexpr double slack = 1e-9;
    for (std::size_t attempt = 0;; ++attempt) {
        const auto power = attempt / roundSteps.size();
        scale.step = finest * roundSteps[attempt % roundSteps.size()] * std::pow(10, power);
        scale.low = std::floor(least / scale.step + slack) * scale.step;
        const double steps = std::ceil((most - scale.low) / scale.step - slack);
        if (steps <= mostSteps) {
            scale.steps = std::max(2, static_cast<int>(steps));
            return {scale, (most - least) / (scale.step * mostSteps)};
        }
    }
}

/// Whether a scale of shares would have marks above 100%.
bool passesTheWhole(const Chart& chart, bool second, int steps)
{
    const auto scale = scaleOfSide(chart, second, steps).first;
    return scale.sample.unit() == ReportUnit::Share && scale.low + scale.step * steps > 1.001;
}

/// Two scales share their lines, so they take the number of them that suits both best.
ChartScale sharedScaleOf(const Chart& chart, bool second)
{
    const int steps = std::ranges::max({4, 5, 3}, {}, [&](int count) {
        if (passesTheWhole(chart, false, count) || passesTheWhole(chart, true, count))
            return -1.0;
        const double first = scaleOfSide(chart, false, count).second;
        const double other = scaleOfSide(chart, true, count).second;
        // A side that is all zeros suits any number.
        return first > 0 && other > 0 ? std::min(first, other) : std::max(first, other);
    });
    auto scale = scaleOfSide(chart, second, steps).first;
    scale.steps = steps;
    return scale;
}

} // namespace

std::pair<double, double> reachOf(const Chart& chart, std::size_t series, std::size_t category)
{
    const auto& own = chart.series[series];
    const double value = valueIn(own.values, category);
    if (own.shape == Series::Shape::Band)
        return {value, valueIn(own.highs, category)};
    double base = 0;
    for (std::size_t below = 0; own.shape == Series::Shape::Stacked && below < series; ++below) {
        const double other = valueIn(chart.series[below].values, category);
        if (chart.series[below].shape == own.shape && (other < 0) == (value < 0))
            base += other;
    }
    return {base, base + value};
}

ChartScale firstScaleOf(const Chart& chart)
{
    return std::ranges::any_of(chart.series, &Series::secondAxis) ? sharedScaleOf(chart, false)
                                                                  : scaleOfSide(chart, false, 5).first;
}

std::optional<ChartScale> secondScaleOf(const Chart& chart)
{
    if (std::ranges::none_of(chart.series, &Series::secondAxis))
        return std::nullopt;
    return sharedScaleOf(chart, true);
}

} // namespace tiffin::ui
