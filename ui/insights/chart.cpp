#include "ui/insights/chart.h"

#include "ui/widgets/painting.h"

namespace tiffin::ui {

QString Series::textAt(std::size_t category) const
{
    if (category >= values.size())
        return Reading().text();
    if (category >= highs.size() || !values[category].value())
        return values[category].text();
    return Reading::tr("%1 to %2", "the ends of a spread")
        .arg(values[category].text(), highs[category].text());
}

bool isBlank(const Chart& chart)
{
    return std::ranges::all_of(chart.series, [](const Series& series) {
        return series.shape == Series::Shape::Remark ||
               std::ranges::all_of(series.values, [&](const Reading& reading) {
                   return !reading.value() || (series.isBars() && *reading.value() == 0);
               });
    });
}

RecordCell cellOf(const Reading& reading)
{
    constexpr double finestStep = 1e-4;
    if (!reading.value())
        return {.text = reading.text(), .tone = Tone::Neutral, .rank = std::numeric_limits<int>::min()};
    return {.text = reading.text(), .rank = std::llround(*reading.value() / finestStep)};
}

RecordColumn figureColumn(const QString& title, int leastWidth)
{
    constexpr int padding = 30;
    return {title, std::max(leastWidth, qCeil(textWidth(title, fontOf(TextStyle::Body))) + padding),
            Qt::AlignRight};
}

FigureTable tableOf(const Chart& chart)
{
    FigureTable table{chart.title, {{chart.categoryName}}};
    for (const auto& series : chart.series)
        table.columns.push_back(figureColumn(series.name, series.highs.empty() ? 92 : 164));
    for (std::size_t index = 0; index < chart.categories.size(); ++index) {
        const auto id = static_cast<std::int64_t>(index);
        RecordRow row{id, {{.text = chart.categories[index].fullName(), .rank = id}}};
        for (const auto& series : chart.series) {
            row.cells.push_back(cellOf(index < series.values.size() ? series.values[index] : Reading()));
            row.cells.back().text = series.textAt(index);
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace tiffin::ui
