#include "ui/insights/exhibits.h"

#include "core/local_text.h"
#include "ui/widgets/wording.h"

#include <QDateTime>
#include <QLocale>

namespace tiffin::ui {

namespace {

struct ExhibitText {
    Q_DECLARE_TR_FUNCTIONS(Exhibits)
};

bool isWorded(ReportUnit unit)
{
    return unit == ReportUnit::Text || unit == ReportUnit::Day || unit == ReportUnit::Moment;
}

bool isTotal(const ReportFigure& figure)
{
    const auto unit = figure.unit;
    return figure.name.contains("total") || unit == ReportUnit::Count || unit == ReportUnit::Hours ||
           (unit == ReportUnit::Money && !figure.name.contains("_per_"));
}

Category categoryOf(ReportUnit unit, const QString& text, bool manyDays = true)
{
    const auto day = QDate::fromString(text.left(10), Qt::ISODate);
    if (const auto hour = QTime::fromString(text, u"HH:00"); hour.isValid())
        return {localClock(hour)};
    if (unit == ReportUnit::Text || !day.isValid())
        return {text};
    const QLocale locale;
    const auto name = localDate(day, DateForm::NamedDay);
    if (unit == ReportUnit::Day)
        return {localDate(day, DateForm::Day), name};
    const auto clock = localClock(QTime::fromString(text.mid(11, 5), Qt::ISODate));
    return {manyDays ? locale.toString(day, "ddd") + u' ' + clock : clock, name + u' ' + clock};
}

QString wordsIn(ReportUnit unit, const ReportCell& cell)
{
    return isWorded(unit) ? categoryOf(unit, cell.text).fullName() : Reading(unit, cell).text();
}

void compare(Headline& headline, const ReportFigure& figure, const ReportFigure& earlier, bool complete)
{
    const Reading now(figure.unit, figure.value);
    const Reading then(earlier.unit, earlier.value);
    if (!now.value() || !then.value())
        return;
    if (isTotal(figure) && !complete) {
        headline.remark = ExhibitText::tr("So far · %1 before").arg(then.text());
    } else if (now.text() == then.text()) {
        headline.remark = ExhibitText::tr("As before");
    } else {
        const bool rose = *now.value() > *then.value();
        headline.remark =
            (rose ? ExhibitText::tr("↑ from %1") : ExhibitText::tr("↓ from %1")).arg(then.text());
        if (figure.better != Better::Neither)
            headline.remarkTone = rose == (figure.better == Better::Higher) ? Tone::Good : Tone::Warning;
    }
}

Series::Shape shapeOf(ReportChart chart, ReportPlot plot)
{
    if (plot == ReportPlot::Low)
        return Series::Shape::Band;
    if (plot == ReportPlot::Beside)
        return chart == ReportChart::None ? Series::Shape::Remark : Series::Shape::Line;
    if (plot != ReportPlot::Main)
        return Series::Shape::Remark;
    return chart == ReportChart::Lines         ? Series::Shape::Line
           : chart == ReportChart::StackedBars ? Series::Shape::Stacked
                                               : Series::Shape::Bars;
}

/// What went wrong has one colour on every page, and the rest take theirs in turn.
Tone toneOf(const ReportColumn& column, std::size_t& turn)
{
    constexpr std::array tones{Tone::Accent, Tone::Batch, Tone::Warning,
                               Tone::Info,   Tone::Good,  Tone::Neutral};
    if (column.name.startsWith("cancelled"))
        return Tone::Danger;
    if (column.plot == ReportPlot::Beside)
        return Tone::Warning;
    return column.plot == ReportPlot::Main ? tones[turn++ % tones.size()] : Tone::Accent;
}

std::vector<Reading> readingsOf(const ReportTable& table, const std::vector<std::size_t>& rows,
                                std::size_t column)
{
    std::vector<Reading> readings;
    readings.reserve(rows.size());
    for (const auto row : rows)
        readings.emplace_back(table.columns[column].unit, table.rows[row].cells.at(column));
    return readings;
}

/// Between the columns "…_p10" and "…_p90" lies the middle 80%.
QString nameOfBand(const ReportColumn& low, const ReportColumn& high)
{
    const auto percentileOf = [](const ReportColumn& column) {
        return column.name.section("_p", -1).toInt();
    };
    const int width = percentileOf(high) - percentileOf(low);
    return width > 0 ? ExhibitText::tr("Middle %1%").arg(width)
                     : ExhibitText::tr("%1 to %2", "the ends of a spread").arg(low.title, high.title);
}

void addSeries(Exhibit& exhibit, const ReportTable& table)
{
    std::vector<std::size_t> columns;
    std::vector<std::size_t> highs;
    for (std::size_t index = 1; index < table.columns.size(); ++index) {
        if (!isWorded(table.columns[index].unit))
            (table.columns[index].plot == ReportPlot::High ? highs : columns).push_back(index);
    }
    // The readout may have no room for the last of them.
    std::ranges::stable_partition(columns,
                                  [&](auto index) { return table.columns[index].plot != ReportPlot::None; });
    std::size_t turn = 0;
    std::size_t bands = 0;
    for (const auto index : columns) {
        const auto& column = table.columns[index];
        Series series{column.title, shapeOf(table.chart, column.plot), toneOf(column, turn),
                      readingsOf(table, exhibit.rows, index)};
        series.secondAxis = column.plot == ReportPlot::Beside && series.shape == Series::Shape::Line;
        if (series.secondAxis && table.chart == ReportChart::Lines)
            series.shape = Series::Shape::Dashes;
        if (series.shape == Series::Shape::Band && bands < highs.size()) {
            const auto high = highs[bands++];
            series.name = nameOfBand(column, table.columns[high]);
            series.highs = readingsOf(table, exhibit.rows, high);
        }
        exhibit.chart.series.push_back(std::move(series));
        exhibit.columns.push_back(index);
    }
}

void addCategories(Exhibit& exhibit, const ReportTable& table)
{
    const auto unit = table.columns.front().unit;
    const auto nameOf = [&](std::size_t row) { return table.rows[row].cells.front().text; };
    const bool manyDays = !exhibit.rows.empty() &&
                          nameOf(exhibit.rows.front()).left(10) != nameOf(exhibit.rows.back()).left(10);
    constexpr qsizetype longName = 12;
    bool named = false;
    for (const auto row : exhibit.rows) {
        exhibit.chart.categories.push_back(categoryOf(unit, nameOf(row), manyDays));
        named = named || (unit == ReportUnit::Text && nameOf(row).size() > longName);
    }
    constexpr std::size_t mostSideways = 12;
    exhibit.chart.sideways =
        table.chart == ReportChart::None ||
        (named && exhibit.rows.size() <= mostSideways && table.chart != ReportChart::Lines &&
         std::ranges::count(table.columns, ReportPlot::Beside, &ReportColumn::plot) == 0);
}

/// The hours between lunch and dinner would take most of the chart, so a run of empty ones takes one place.
void foldQuietHours(Exhibit& exhibit, const ReportTable& table)
{
    const auto isQuiet = [&](std::size_t row) {
        return std::ranges::none_of(table.rows[row].cells, [](const ReportCell& cell) {
            return cell.number.value_or(0) != 0 || cell.amount.value_or(Money()).minor != 0;
        });
    };
    auto& categories = exhibit.chart.categories;
    auto& rows = exhibit.rows;
    for (std::ptrdiff_t place = 0; place < std::ssize(rows); ++place) {
        const auto end = std::find_if_not(rows.begin() + place, rows.end(), isQuiet) - rows.begin();
        if (end - place < 2)
            continue;
        const auto first = categories.begin() + place;
        const auto last = categories.begin() + end - 1;
        *first = {
            QChar(0x2026),
            ExhibitText::tr("%1 to %2", "the first and the last hour").arg(first->fullName(), last->label)};
        categories.erase(first + 1, last + 1);
        rows.erase(rows.begin() + place + 1, rows.begin() + end);
    }
}

/// Keeps the rows with the most of a column, and names the chart after it.
void keepLeaders(Exhibit& exhibit, const ReportTable& table, std::size_t column)
{
    constexpr std::size_t leaders = 8;
    const auto readings = readingsOf(table, exhibit.rows, column);
    std::ranges::stable_sort(exhibit.rows, std::greater(), [&](auto row) { return readings[row].value(); });
    exhibit.rows.resize(std::min(exhibit.rows.size(), leaders));
    exhibit.chart.title = ExhibitText::tr("%1: the highest").arg(table.columns[column].title);
    exhibit.chart.note = table.columns[column].meaning;
}

} // namespace

std::vector<Headline> headlinesOf(const CityReport& report, const CityReport* before, bool complete)
{
    std::vector<Headline> headlines;
    for (const auto& figure : report.figures) {
        headlines.push_back({.caption = figure.title,
                             .value = wordsIn(figure.unit, figure.value),
                             .meaning = figure.meaning,
                             .opens = figure.drill.has_value()});
        if (!before || before->orders == 0)
            continue;
        if (const auto earlier = std::ranges::find(before->figures, figure.name, &ReportFigure::name);
            earlier != before->figures.end())
            compare(headlines.back(), figure, *earlier, complete);
    }
    return headlines;
}

std::vector<Exhibit> chartsOf(const CityReport& report)
{
    std::vector<Exhibit> exhibits;
    for (std::size_t index = 0; index < report.tables.size(); ++index) {
        const auto& table = report.tables[index];
        const auto main = std::ranges::find(table.columns, ReportPlot::Main, &ReportColumn::plot);
        const bool list = table.chart == ReportChart::None;
        if (main == table.columns.end() || (list && table.rows.size() < 2))
            continue;
        Exhibit exhibit{{table.title, table.meaning, table.columns.front().title}, index};
        exhibit.rows.resize(table.rows.size());
        std::iota(exhibit.rows.begin(), exhibit.rows.end(), 0);
        if (list)
            keepLeaders(exhibit, table, static_cast<std::size_t>(main - table.columns.begin()));
        addCategories(exhibit, table);
        if (!list && (table.columns.front().unit == ReportUnit::Moment || table.name.endsWith("_by_hour")))
            foldQuietHours(exhibit, table);
        addSeries(exhibit, table);
        exhibits.push_back(std::move(exhibit));
    }
    return exhibits;
}

FigureTable tableOf(const ReportTable& table)
{
    FigureTable figures{table.title};
    for (const auto& column : table.columns) {
        figures.columns.push_back(figures.columns.empty() ? RecordColumn{column.title}
                                  : isWorded(column.unit)
                                      ? RecordColumn{column.title, 140}
                                      : figureColumn(column.title, column.unit == ReportUnit::Money ||
                                                                           column.unit == ReportUnit::Minutes
                                                                       ? 104
                                                                       : 76));
    }
    for (const auto& row : table.rows) {
        RecordRow record{std::ssize(figures.rows)};
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const auto unit = table.columns[index].unit;
            const auto& cell = row.cells.at(index);
            if (!isWorded(unit))
                record.cells.push_back(cellOf(Reading(unit, cell)));
            else if (unit == ReportUnit::Text)
                record.cells.push_back({cell.text});
            else
                record.cells.push_back(
                    {.text = wordsIn(unit, cell),
                     .rank = QString(cell.text).remove(u'-').remove(u' ').remove(u':').toLongLong()});
        }
        figures.rows.push_back(std::move(record));
    }
    return figures;
}

std::optional<Opening> openingOf(const ReportTable& table, std::size_t row, std::optional<std::size_t> column)
{
    if (row >= table.rows.size())
        return std::nullopt;
    const auto& found = table.rows[row];
    QStringList name{table.title, wordsIn(table.columns.front().unit, found.cells.front())};
    if (found.orderId)
        return Opening{Wording::dotted(name), *found.orderId};
    if (column && table.columns.at(*column).measure)
        name << table.columns[*column].title;
    const auto drill = column ? drillOf(found, table.columns.at(*column)) : found.drill;
    return drill ? std::optional(Opening{Wording::dotted(name), *drill}) : std::nullopt;
}

} // namespace tiffin::ui
