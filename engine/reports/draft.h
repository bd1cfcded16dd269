#pragma once

#include "reports/metrics.h"

namespace tiffin::reports {

/// How many orders have each value of a measure that is a span.
class Histogram {
public:
    /// Bars of so many minutes each from `first` to `last`, and one at either end for what lies beyond.
    Histogram(Measure measure, int first, int last, int width);

    void add(const Fact& fact);
    /// Leaves out the empty bars at both ends.
    ReportTable fill(ReportTable table, const ReportFilter& filter) const;

private:
    Measure m_measure;
    int m_first;
    int m_width;
    std::vector<std::int64_t> m_counts;
};

/// A report as it is put together from a survey.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(Reports)

public:
    Draft(store::Transaction& tx, const Scope& scope, const GetReport& query);

    store::Transaction& tx() const { return m_tx; }
    const Scope& scope() const { return m_scope; }
    int mostRows() const { return m_mostRows; }

    void addFigures(const Survey& survey, const std::vector<Metric>& metrics);
    /// A row for each group of the axis. `table` brings the name, the words and the kind of chart.
    void addTable(const Survey& survey, Axis axis, ReportTable table, const std::vector<Metric>& metrics);
    void addTable(ReportTable table) { m_report.tables.push_back(std::move(table)); }
    void addNote(const QString& note) { m_report.notes.push_back(note); }
    CityReport take() { return std::move(m_report); }

private:
    std::vector<std::int64_t> keysOf(const Survey& survey, Axis axis) const;
    /// With its label, and the orders that it stands for.
    ReportRow beginRow(const Survey& survey, Axis axis, std::int64_t key) const;

    store::Transaction& m_tx;
    const Scope& m_scope;
    int m_mostRows;
    CityReport m_report;
};

} // namespace tiffin::reports
