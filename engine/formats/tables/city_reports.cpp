#include "formats/tables/city_reports.h"

#include "core/local_text.h"
#include "formats/tables/writing.h"

#include <QCoreApplication>

namespace tiffin::formats {
namespace {

struct CityReportText {
    Q_DECLARE_TR_FUNCTIONS(CityReports)
};

Heading headingFor(const QString& name, ReportUnit unit)
{
    switch (unit) {
    case ReportUnit::Text:
    case ReportUnit::Day:
        return {name.toStdString(), CellKind::Text};
    case ReportUnit::Moment:
        return {name.toStdString(), CellKind::Moment};
    case ReportUnit::Money:
        return {name.toStdString(), CellKind::Amount};
    case ReportUnit::Minutes:
        return {name.toStdString() + "_minutes", CellKind::Number};
    default:
        return {name.toStdString(), CellKind::Number};
    }
}

QString textFor(const ReportCell& cell, ReportUnit unit)
{
    if (cell.amount)
        return cell.amount->toDecimal();
    if (!cell.number)
        return withoutDirectionMarks(cell.text);
    const int decimals = unit == ReportUnit::Share ? 4 : 2;
    return QString::number(*cell.number, 'f', unit == ReportUnit::Count ? 0 : decimals);
}

Report figuresOf(const CityReport& report, const QString& filters)
{
    Report sheet{"figures",
                 {{"from"}, {"to"}, {"from_hour", CellKind::Number}, {"to_hour", CellKind::Number}},
                 {{{report.filter.from, report.filter.to, QString::number(report.filter.fromHour),
                    QString::number(report.filter.toHour)}}}};
    for (const auto& figure : report.figures) {
        sheet.headings.push_back(headingFor(figure.name, figure.unit));
        sheet.rows.front().cells.push_back(textFor(figure.value, figure.unit));
    }
    sheet.headings.insert(sheet.headings.end(), {Heading{"filters"}, Heading{"notes"}});
    sheet.rows.front().cells.push_back(withoutDirectionMarks(filters));
    sheet.rows.front().cells.push_back(
        withoutDirectionMarks(QStringList(report.notes.begin(), report.notes.end()).join(u' ')));
    return sheet;
}

Report sheetOf(const ReportTable& table)
{
    Report sheet{table.name.toStdString()};
    for (const auto& column : table.columns)
        sheet.headings.push_back(headingFor(column.name, column.unit));
    for (const auto& row : table.rows) {
        auto& cells = sheet.rows.emplace_back().cells;
        for (std::size_t index = 0; index < table.columns.size(); ++index)
            cells.push_back(textFor(row.cells.at(index), table.columns[index].unit));
    }
    return sheet;
}

} // namespace

Result<std::size_t> writeCityReport(const QString& path, const CityReport& report, const QString& table,
                                    const QString& filters, const Progress& progress)
{
    std::vector sheets{figuresOf(report, filters)};
    std::ranges::transform(report.tables, std::back_inserter(sheets), sheetOf);
    std::span<const Report> chosen = sheets;
    if (!table.isEmpty()) {
        const auto found = std::ranges::find(chosen, table.toStdString(), &Report::name);
        if (found == chosen.end()) {
            QStringList names;
            for (const auto& sheet : sheets)
                names << QString::fromStdString(sheet.name);
            return Error{ErrorCode::NotFound,
                         CityReportText::tr("This report has no table \"%1\". It has %2.")
                             .arg(table, names.join(", "))};
        }
        chosen = {found, 1};
    } else if (path.endsWith(".csv", Qt::CaseInsensitive)) {
        chosen = chosen.subspan(sheets.size() > 1 ? 1 : 0, 1);
    }
    TIFFIN_TRY(writeSheets(path, chosen, progress));
    return std::transform_reduce(chosen.begin(), chosen.end(), std::size_t{0}, std::plus(),
                                 [](const Report& sheet) { return sheet.rows.size(); });
}

} // namespace tiffin::formats
