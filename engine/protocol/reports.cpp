#include "protocol/reports.h"

#include "protocol/message_type.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

} // namespace

template const MessageType& messageType<GetReport>();
template const MessageType& messageType<ListReportOrders>();

QString titleOf(ReportKind kind)
{
    const std::array titles{ReportText::tr("Delivery times"), ReportText::tr("Where the minutes went"),
                            ReportText::tr("Fleet"),          ReportText::tr("Estimates"),
                            ReportText::tr("Restaurants"),    ReportText::tr("Couriers"),
                            ReportText::tr("Overrides")};
    return titles.at(static_cast<std::size_t>(kind));
}

QString titleOf(Measure measure)
{
    const std::array titles{ReportText::tr("Completed"),
                            ReportText::tr("Cancelled"),
                            ReportText::tr("Reason"),
                            ReportText::tr("Click to door"),
                            ReportText::tr("Late"),
                            ReportText::tr("Accepting"),
                            ReportText::tr("Preparing"),
                            ReportText::tr("Awaiting pickup"),
                            ReportText::tr("Other stops"),
                            ReportText::tr("Last ride"),
                            ReportText::tr("Orders on the trip"),
                            ReportText::tr("Reached the open pool"),
                            ReportText::tr("Offer accepted"),
                            ReportText::tr("Arrival, after its estimate"),
                            ReportText::tr("Arrival, after its estimate at pickup"),
                            ReportText::tr("Ready, after its estimate"),
                            ReportText::tr("Ready, after the restaurant's word"),
                            ReportText::tr("Sales"),
                            ReportText::tr("Preparation"),
                            ReportText::tr("Courier waiting"),
                            ReportText::tr("Rating"),
                            ReportText::tr("Lost to a stock-out"),
                            ReportText::tr("First override"),
                            ReportText::tr("Expected gain"),
                            ReportText::tr("Gained on the prediction")};
    return titles.at(static_cast<std::size_t>(measure));
}

ReportUnit unitOf(Measure measure)
{
    switch (measure) {
    case Measure::Completed:
    case Measure::Cancelled:
    case Measure::Ending:
    case Measure::Late:
    case Measure::Pooled:
    case Measure::OfferAccepted:
    case Measure::OutOfStock:
    case Measure::Override:
        return ReportUnit::Text;
    case Measure::TripSize:
    case Measure::Rating:
        return ReportUnit::Count;
    case Measure::Sales:
        return ReportUnit::Money;
    default:
        return ReportUnit::Minutes;
    }
}

std::optional<ReportDrill> drillOf(const ReportRow& row, const ReportColumn& column)
{
    if (!row.drill || !column.measure)
        return row.drill;
    return ReportDrill{row.drill->filter, *column.measure, column.least, column.most};
}

} // namespace tiffin
