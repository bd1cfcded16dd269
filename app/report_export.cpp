#include "app/report_export.h"

#include "formats/tables/city_reports.h"

#include <QCoreApplication>
#include <QDate>
#include <QRegularExpression>

namespace tiffin::app {
namespace {

struct ReportExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)
};

/// By its name, whatever the case, or else by its id, which also reaches one that was removed.
template <class Row>
Result<std::optional<decltype(Row::id)>> rowNamed(const Arguments& arguments, const QString& flag,
                                                  const LiveView& view)
{
    std::optional<decltype(Row::id)> found;
    if (!arguments.has(flag))
        return found;
    const auto name = arguments.text(flag);
    QStringList ids;
    for (const auto& row : view.rows<Row>()) {
        if (row.name.compare(name, Qt::CaseInsensitive) == 0) {
            found = row.id;
            ids << QString::number(row.id.value);
        }
    }
    if (ids.size() > 1) {
        return Error{ErrorCode::Invalid,
                     ReportExportText::tr("--%1: several are named \"%2\". Give one of the ids %3.")
                         .arg(flag, name, ids.join(", "))};
    }
    if (!found && name.toLongLong() > 0)
        found = {name.toLongLong()};
    if (!found)
        return Error{ErrorCode::NotFound,
                     ReportExportText::tr("--%1: none is named \"%2\".").arg(flag, name)};
    return found;
}

QString dayOfFlag(const Arguments& arguments, const QString& flag)
{
    if (!arguments.has(flag))
        return {};
    const auto day = QDate::fromString(arguments.text(flag), Qt::ISODate);
    if (!day.isValid())
        throw WrongCall{ReportExportText::tr("--%1 takes a date such as 2026-12-01.").arg(flag)};
    return day.toString(Qt::ISODate);
}

ReportFilter periodOfFlags(const Arguments& arguments)
{
    ReportFilter filter{dayOfFlag(arguments, "since"), dayOfFlag(arguments, "until")};
    if (!arguments.has("hours"))
        return filter;
    static const QRegularExpression span(R"(^(\d\d?)-(\d\d?)$)");
    const auto hours = span.match(arguments.text("hours"));
    if (!hours.hasMatch())
        throw WrongCall{ReportExportText::tr("--hours takes two hours of the day, such as 11-14.")};
    filter.fromHour = hours.captured(1).toInt();
    filter.toHour = hours.captured(2).toInt();
    return filter;
}

} // namespace

void declareReportExport(Arguments& arguments)
{
    arguments.addOption(
        "until", "DATE",
        ReportExportText::tr("A report's last day (default today, and --since a week before)"));
    arguments.addOption("hours", "FROM-TO",
                        ReportExportText::tr("Only these hours of a report's days, such as 11-14"));
    arguments.addOption("zone", "NAME", ReportExportText::tr("Only this zone's orders in a report"));
    arguments.addOption("courier", "NAME", ReportExportText::tr("Only this courier's orders in a report"));
    arguments.addOption(
        "table", "NAME",
        ReportExportText::tr("One of a report's tables, or figures (default: all in a workbook, "
                             "the first in a CSV file)"));
}

std::optional<ReportKind> chosenReport(const Arguments& arguments)
{
    const auto name = arguments.positional(0);
    const QLatin1String ending("-report");
    if (!name.endsWith(ending)) {
        for (const QString flag : {"until", "hours", "zone", "courier", "table"}) {
            if (arguments.has(flag))
                throw WrongCall{ReportExportText::tr("--%1 is for reports.").arg(flag)};
        }
        return std::nullopt;
    }
    if (const auto kind = enumNamed<ReportKind>(name.chopped(ending.size()).toStdString()))
        return kind;
    QStringList known;
    for (const auto& each : namesOf<ReportKind>())
        known << QString::fromStdString(each) + ending;
    throw WrongCall{ReportExportText::tr("The reports are %1, not '%2'.").arg(known.join(", "), name)};
}

Result<std::size_t> exportReport(workspaces::BackOffice& office, const Arguments& arguments, ReportKind kind,
                                 std::optional<RestaurantId> restaurant)
{
    auto filter = periodOfFlags(arguments);
    const auto zone = rowNamed<Zone>(arguments, "zone", office.client().view());
    TIFFIN_TRY(zone);
    const auto courier = rowNamed<Courier>(arguments, "courier", office.client().view());
    TIFFIN_TRY(courier);
    filter.zoneId = *zone;
    filter.restaurantId = restaurant;
    filter.courierId = *courier;
    const auto report = office.send(Actor::administrator(), GetReport{kind, filter, GetReport::everyRow});
    TIFFIN_TRY(report);
    QStringList filters;
    for (const QString flag : {"zone", "restaurant", "courier"}) {
        if (arguments.has(flag))
            filters << flag + ": " + arguments.text(flag);
    }
    return formats::writeCityReport(arguments.text("out"), *report,
                                    arguments.has("table") ? arguments.text("table") : QString(),
                                    filters.join("; "));
}

} // namespace tiffin::app
