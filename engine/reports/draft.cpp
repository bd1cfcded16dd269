#include "reports/draft.h"

#include "core/local_text.h"

namespace tiffin::reports {
namespace {

bool isByValue(Axis axis)
{
    return axis == Axis::Ending || axis == Axis::Override;
}

Measure measureOf(Axis axis)
{
    return axis == Axis::Ending ? Measure::Ending : Measure::Override;
}

ReportColumn labelColumn(const Survey& survey, Axis axis)
{
    switch (axis) {
    case Axis::Time:
        if (survey.isHourly())
            return {.name = "hour", .title = Draft::tr("Hour"), .unit = ReportUnit::Moment};
        return {.name = "day", .title = Draft::tr("Day"), .unit = ReportUnit::Day};
    case Axis::Hour:
        return {.name = "hour", .title = Draft::tr("Hour"), .unit = ReportUnit::Text};
    case Axis::Zone:
        return {.name = "zone", .title = Draft::tr("Zone"), .unit = ReportUnit::Text};
    case Axis::Restaurant:
        return {.name = "restaurant", .title = Draft::tr("Restaurant"), .unit = ReportUnit::Text};
    case Axis::Courier:
        return {.name = "courier", .title = Draft::tr("Courier"), .unit = ReportUnit::Text};
    default:
        return {.name = QString::fromStdString(nameOf(measureOf(axis))),
                .title = titleOf(measureOf(axis)),
                .unit = ReportUnit::Text};
    }
}

QString clockText(std::int64_t hour)
{
    return QTime(static_cast<int>(hour), 0).toString(u"HH:mm");
}

void narrowToHour(ReportFilter& filter, std::int64_t hour)
{
    filter.fromHour = static_cast<int>(hour);
    filter.toHour = filter.fromHour + 1;
}

} // namespace

Histogram::Histogram(Measure measure, int first, int last, int width)
    : m_measure(measure), m_first(first), m_width(width), m_counts((last - first) / width + 2)
{
}

void Histogram::add(const Fact& fact)
{
    if (!fact.has(m_measure))
        return;
    const auto beyond = fact[m_measure] - m_first * 60;
    ++m_counts[beyond < 0 ? 0 : std::min(beyond / (m_width * 60) + 1, std::ssize(m_counts) - 1)];
}

ReportTable Histogram::fill(ReportTable table, const ReportFilter& filter) const
{
    table.chart = ReportChart::Bars;
    table.columns = {{.name = "minutes", .title = Draft::tr("Minutes"), .unit = ReportUnit::Text},
                     {.name = "orders", .title = Draft::tr("Orders"), .plot = ReportPlot::Main}};
    const int bars = static_cast<int>(m_counts.size());
    int end = bars;
    while (end > 0 && m_counts[end - 1] == 0)
        --end;
    for (int bar = 0; bar < end; ++bar) {
        if (table.rows.empty() && m_counts[bar] == 0)
            continue;
        const int from = m_first + (bar - 1) * m_width;
        const int until = from + m_width;
        ReportDrill drill{filter, m_measure, from * 60, until * 60 - 1};
        auto label = (m_first < 0 ? Draft::tr("%1 to %2") : Draft::tr("%1–%2"))
                         .arg(localNumber(from), localNumber(until));
        if (bar == 0) {
            drill.least.reset();
            label = Draft::tr("under %1").arg(until);
        } else if (bar == bars - 1) {
            drill.most.reset();
            label = Draft::tr("%1 or more").arg(from);
        }
        table.rows.push_back({{{.text = label}, {.number = m_counts[bar]}}, drill});
    }
    return table;
}

Draft::Draft(store::Transaction& tx, const Scope& scope, const GetReport& query)
    : m_tx(tx),
      m_scope(scope),
      m_mostRows(query.mostRows),
      m_report{query.kind, titleOf(query.kind), scope.filter()}
{
}

void Draft::addFigures(const Survey& survey, const std::vector<Metric>& metrics)
{
    m_report.orders = survey.whole()[Measure::Cancelled].count;
    for (const auto& metric : metrics) {
        const auto& column = metric.column;
        ReportFigure figure{column.name, column.title, column.meaning, column.unit,
                            metric.cellOf(survey.whole(), m_tx.city().currency)};
        figure.better = metric.better;
        if (column.measure)
            figure.drill = {m_scope.filter(), *column.measure, column.least, column.most};
        m_report.figures.push_back(std::move(figure));
    }
}

/// Times run on without gaps, and all else is the busiest first.
std::vector<std::int64_t> Draft::keysOf(const Survey& survey, Axis axis) const
{
    const auto& groups = survey.along(axis);
    std::vector<std::pair<std::int64_t, std::int64_t>> ranked;
    ranked.reserve(groups.size());
    for (const auto& [key, group] : groups)
        ranked.emplace_back(axis > Axis::Hour ? -group[Measure::Cancelled].count : 0, key);
    std::ranges::sort(ranked);
    std::vector<std::int64_t> keys;
    if (axis > Axis::Hour) {
        std::ranges::transform(ranked, std::back_inserter(keys),
                               [](const auto& rank) { return rank.second; });
        return keys;
    }
    const bool days = axis == Axis::Time && !survey.isHourly();
    auto second = m_scope.from();
    for (const auto& quarter : m_scope.quarters()) {
        const auto key = axis == Axis::Hour ? quarter.hour() : survey.timeKeyOf(quarter);
        const bool amidOthers =
            !ranked.empty() && ranked.front().second <= key && key <= ranked.back().second;
        if (quarter.chosen && (amidOthers || (days && second <= secondOf(m_tx.now()))))
            keys.push_back(key);
        second += Scope::quarterLength;
    }
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

ReportRow Draft::beginRow(const Survey& survey, Axis axis, std::int64_t key) const
{
    ReportDrill drill{m_scope.filter()};
    auto& filter = drill.filter;
    QString label;
    if (axis == Axis::Time) {
        label = filter.from = filter.to =
            m_scope.firstDay().addDays(survey.isHourly() ? key / 24 : key).toString(Qt::ISODate);
        if (survey.isHourly()) {
            narrowToHour(filter, key % 24);
            label += u' ' + clockText(key % 24) + ":00";
        }
    } else if (axis == Axis::Hour) {
        narrowToHour(filter, key);
        label = clockText(key);
    } else if (isByValue(axis)) {
        drill = {filter, measureOf(axis), key, key};
        label = Metrics::wordsFor(measureOf(axis), key);
    } else if (key == Fact::none) {
        return {{{.text = tr("In no zone, or collected")}}};
    } else if (axis == Axis::Zone) {
        filter.zoneId = ZoneId{key};
        label = nameOfSubject(m_tx, Tag::Zone, key).value_or(label);
    } else if (axis == Axis::Restaurant) {
        filter.restaurantId = RestaurantId{key};
        label = nameOfSubject(m_tx, Tag::Restaurant, key).value_or(label);
    } else {
        filter.courierId = CourierId{key};
        label = nameOfSubject(m_tx, Tag::Courier, key).value_or(label);
    }
    return {{{.text = label}}, drill};
}

void Draft::addTable(const Survey& survey, Axis axis, ReportTable table, const std::vector<Metric>& metrics)
{
    table.columns.push_back(labelColumn(survey, axis));
    for (const auto& metric : metrics) {
        auto& column = table.columns.emplace_back(metric.column);
        // Such a row's own drill has taken the one measure that a drill holds.
        if (isByValue(axis))
            column.measure = {};
    }
    auto keys = keysOf(survey, axis);
    if ((axis == Axis::Restaurant || axis == Axis::Courier) && std::ssize(keys) > m_mostRows) {
        table.rowsLeftOut = static_cast<int>(keys.size()) - m_mostRows;
        keys.resize(m_mostRows);
    }
    const Group empty;
    for (const auto key : keys) {
        const auto found = survey.along(axis).find(key);
        auto& row = table.rows.emplace_back(beginRow(survey, axis, key));
        for (const auto& metric : metrics)
            row.cells.push_back(metric.cellOf(found == survey.along(axis).end() ? empty : found->second,
                                              m_tx.city().currency));
        // Collections are in no zone, and have none of a delivery's figures.
        if (axis == Axis::Zone && key == Fact::none &&
            std::ranges::none_of(row.cells,
                                 [](const ReportCell& cell) { return cell.number || cell.amount; }))
            table.rows.pop_back();
    }
    addTable(std::move(table));
}

} // namespace tiffin::reports
