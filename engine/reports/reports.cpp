#include "reports/reports.h"

#include "reports/listing.h"

namespace tiffin::reports {
namespace {

using Plot = ReportPlot;

ReportTable heading(const QString& name, const QString& title, const QString& meaning, ReportChart chart = {})
{
    return {.name = name, .title = title, .meaning = meaning, .chart = chart};
}

/// A long period is also told by the hour of the day.
void addOverTime(Draft& draft, const Survey& survey, ReportTable table, const std::vector<Metric>& metrics)
{
    draft.addTable(survey, Axis::Time, table, metrics);
    if (survey.isHourly())
        return;
    table.name += "_by_hour";
    table.title = Draft::tr("%1, by hour of the day").arg(table.title);
    draft.addTable(survey, Axis::Hour, std::move(table), metrics);
}

void addByZone(Draft& draft, const Survey& survey, const std::vector<Metric>& metrics)
{
    const auto& zones = survey.along(Axis::Zone);
    if (zones.size() > zones.count(Fact::none))
        draft.addTable(survey, Axis::Zone,
                       heading("zones", Draft::tr("By zone"), Draft::tr("By where the order was going")),
                       metrics);
}

void noteWithoutShifts(Draft& draft)
{
    draft.addNote(Draft::tr(
        "Couriers' hours and pay belong to no zone or restaurant, so this filter leaves them out."));
}

void draftDelivery(Draft& draft)
{
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Hour, Axis::Zone, Axis::Ending});
    Histogram spread(Measure::ClickToDoor, 0, 90, 5);
    survey.addOrders({Measure::ClickToDoor, Measure::Late}, [&](const Fact& fact) { spread.add(fact); });
    const auto median = Metrics::clickToDoor(50);
    const auto cancelled = Metrics::cancelled();
    draft.addFigures(survey, {median, cancelled, Metrics::clickToDoor(90), Metrics::meanClickToDoor(),
                              Metrics::late(), Metrics::completed()});
    addOverTime(draft, survey,
                heading("click_to_door", Draft::tr("Click to door"),
                        Draft::tr("The median and its spread, beside the share cancelled"),
                        ReportChart::Lines),
                {median.as(Plot::Main), cancelled.as(Plot::Beside), Metrics::clickToDoor(10).as(Plot::Low),
                 Metrics::clickToDoor(90).as(Plot::High), Metrics::clickToDoor(25).as(Plot::Low),
                 Metrics::clickToDoor(75).as(Plot::High)});
    draft.addTable(survey, Axis::Time,
                   heading("orders", Draft::tr("Orders"),
                           Draft::tr("How they ended, by when they were placed"), ReportChart::StackedBars),
                   {Metrics::completed().as(Plot::Main), Metrics::cancelledOrders().as(Plot::Main)});
    draft.addTable(spread.fill(heading("spread", Draft::tr("How long deliveries took"),
                                       Draft::tr("Minutes from placing to the door")),
                               draft.scope().filter()));
    draft.addTable(survey, Axis::Ending,
                   heading("reasons", Draft::tr("Why orders were cancelled"),
                           Draft::tr("With rejected orders and failed deliveries"), ReportChart::Bars),
                   {Metrics::cancelledOrders().as(Plot::Main)});
    addByZone(draft, survey,
              {Metrics::completed(), median, cancelled, Metrics::clickToDoor(90), Metrics::late()});
}

void draftStages(Draft& draft)
{
    const std::vector stages{Measure::Accepting, Measure::Preparing, Measure::AwaitingPickup,
                             Measure::OtherStops, Measure::LastRide};
    auto measures = stages;
    measures.push_back(Measure::ClickToDoor);
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Hour, Axis::Zone});
    survey.addOrders(measures);
    std::vector figures{Metrics::meanClickToDoor(), Metrics::cancelled()};
    std::vector<Metric> stacked;
    for (const auto stage : stages) {
        figures.push_back(Metrics::stage(stage));
        stacked.push_back(figures.back().as(Plot::Main));
    }
    stacked.push_back(Metrics::cancelled().as(Plot::Beside));
    draft.addFigures(survey, figures);
    addOverTime(draft, survey,
                heading("stages", Draft::tr("Minutes by stage"),
                        Draft::tr("They add up to the mean click to door, beside the share cancelled"),
                        ReportChart::StackedBars),
                stacked);
    addByZone(draft, survey, figures);
}

void draftFleet(Draft& draft)
{
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Hour, Axis::Zone});
    survey.addOrders({Measure::TripSize, Measure::Pooled});
    survey.addOffers();
    const bool shifts = survey.addShiftsAndPay(false);
    const auto perHour = Metrics::ordersPerCourierHour().onlyIf(shifts);
    const auto hours = Metrics::courierHours().onlyIf(shifts);
    draft.addFigures(survey, {Metrics::ordersPerTrip(), perHour, Metrics::offersAccepted(), Metrics::pooled(),
                              Metrics::trips(), hours});
    addOverTime(draft, survey,
                heading("load", Draft::tr("Load"), Draft::tr("Orders for each trip and each courier hour"),
                        ReportChart::Lines),
                {Metrics::ordersPerTrip().as(Plot::Main), perHour.as(Plot::Main), Metrics::trips(), hours});
    addOverTime(
        draft, survey,
        heading("offers", Draft::tr("Offers"),
                Draft::tr("The share accepted, beside the share of orders that reached the open pool"),
                ReportChart::Lines),
        {Metrics::offersAccepted().as(Plot::Main), Metrics::pooled().as(Plot::Beside)});
    addByZone(draft, survey,
              {Metrics::trips(), Metrics::ordersPerTrip(), Metrics::offersAccepted(), Metrics::pooled()});
    if (!shifts)
        noteWithoutShifts(draft);
}

void draftEstimates(Draft& draft)
{
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Zone});
    Histogram arrivals(Measure::ArrivalError, -20, 20, 2);
    Histogram kitchens(Measure::ReadyError, -10, 10, 1);
    survey.addOrders(
        {Measure::ArrivalError, Measure::PickupArrivalError, Measure::ReadyError, Measure::PromiseError},
        [&](const Fact& fact) {
            arrivals.add(fact);
            kitchens.add(fact);
        });
    const auto arrival = Metrics::missedBy(Measure::ArrivalError);
    const auto fromPickup = Metrics::missedBy(Measure::PickupArrivalError);
    const auto ready = Metrics::missedBy(Measure::ReadyError);
    const auto word = Metrics::missedBy(Measure::PromiseError);
    draft.addFigures(survey, {arrival, Metrics::closeEnough(), Metrics::bias(), fromPickup, ready, word});
    draft.addTable(
        survey, Axis::Time,
        heading("arrival", Draft::tr("Arrival estimates"),
                Draft::tr("The mean miss, as shown at acceptance and at pickup"), ReportChart::Lines),
        {arrival.as(Plot::Main), fromPickup.as(Plot::Main), Metrics::closeEnough(), Metrics::bias()});
    draft.addTable(survey, Axis::Time,
                   heading("ready", Draft::tr("Ready estimates"),
                           Draft::tr("The mean miss, beside that of the restaurants' own word"),
                           ReportChart::Lines),
                   {ready.as(Plot::Main), word.as(Plot::Main)});
    const auto lateness = Draft::tr("Minutes after the estimate at acceptance; below zero is sooner");
    draft.addTable(arrivals.fill(heading("arrival_spread", Draft::tr("When orders arrived"), lateness),
                                 draft.scope().filter()));
    draft.addTable(kitchens.fill(heading("ready_spread", Draft::tr("When food was ready"), lateness),
                                 draft.scope().filter()));
    addByZone(draft, survey, {arrival, Metrics::closeEnough(), Metrics::bias(), fromPickup});
}

void draftRestaurants(Draft& draft)
{
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Restaurant});
    survey.addOrders(
        {Measure::Sales, Measure::Preparation, Measure::CourierWait, Measure::Rating, Measure::OutOfStock});
    const bool premises = survey.addPremises();
    const auto kept = Metrics::hoursKept().onlyIf(premises);
    const auto dining = Metrics::diningSales().onlyIf(premises);
    draft.addFigures(survey, {Metrics::sales(), Metrics::preparation(), Metrics::courierWait(),
                              Metrics::rating(), kept, Metrics::lostToStock()});
    draft.addTable(survey, Axis::Restaurant,
                   heading("restaurants", Draft::tr("Each restaurant"), Draft::tr("The busiest first")),
                   {Metrics::completed(), Metrics::sales().as(Plot::Main), dining, Metrics::preparation(),
                    Metrics::courierWait(), Metrics::rating(), kept, Metrics::lostToStock()});
    draft.addTable(
        survey, Axis::Time,
        heading("sales", Draft::tr("Sales"), Draft::tr("Of orders and of tables"), ReportChart::StackedBars),
        {Metrics::sales().as(Plot::Main), dining.as(Plot::Main), Metrics::completed(),
         Metrics::lostToStock()});
    draft.addTable(survey, Axis::Time,
                   heading("kitchen", Draft::tr("Preparation and waiting"),
                           Draft::tr("Mean minutes, beside the rating"), ReportChart::Lines),
                   {Metrics::preparation().as(Plot::Main), Metrics::courierWait().as(Plot::Main),
                    Metrics::rating().as(Plot::Beside)});
    if (!premises) {
        draft.addNote(
            Draft::tr("Opening hours, tables' bills and refused orders belong to no zone or courier, so "
                      "this filter leaves them out."));
    }
}

void draftCouriers(Draft& draft)
{
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Courier});
    survey.addOrders({Measure::TripSize});
    survey.addOffers();
    const bool shifts = survey.addShiftsAndPay(true);
    const auto hours = Metrics::courierHours().onlyIf(shifts);
    const auto pay = Metrics::pay().onlyIf(shifts);
    const auto hourly = Metrics::payPerHour().onlyIf(shifts);
    const auto perHour = Metrics::ordersPerCourierHour().onlyIf(shifts);
    draft.addFigures(survey, {Metrics::trips(), Metrics::ordersPerTrip(), hours, perHour, pay, hourly});
    draft.addTable(survey, Axis::Courier,
                   heading("couriers", Draft::tr("Each courier"), Draft::tr("The busiest first")),
                   {Metrics::trips().as(Plot::Main), Metrics::completed(), hours, perHour,
                    Metrics::offersAccepted(), pay, hourly});
    draft.addTable(survey, Axis::Time,
                   heading("pay", Draft::tr("Trips and pay"), Draft::tr("Pay is by when it was booked"),
                           ReportChart::Bars),
                   {Metrics::trips().as(Plot::Main), pay.as(Plot::Beside), hours});
    if (!shifts)
        noteWithoutShifts(draft);
}

void draftOverrides(Draft& draft)
{
    Survey survey(draft.tx(), draft.scope(), {Axis::Time, Axis::Override});
    std::vector<OrderId> touched;
    survey.addOrders({Measure::Override, Measure::ExpectedGain, Measure::OverrideGain, Measure::ArrivalError},
                     [&](const Fact& fact) {
                         if (fact.has(Measure::Override))
                             touched.push_back({fact[Tag::Id]});
                     });
    draft.addFigures(survey, {Metrics::gain(), Metrics::expectedGain(), Metrics::totalGain(),
                              Metrics::overridden(), Metrics::bias()});
    draft.addTable(survey, Axis::Override,
                   heading("kinds", Draft::tr("By kind of override"),
                           Draft::tr("Minutes gained for each order; below zero is a cost"),
                           ReportChart::Bars),
                   {Metrics::expectedGain().as(Plot::Main), Metrics::gain().as(Plot::Main),
                    Metrics::overridden(), Metrics::cancelled()});
    draft.addTable(
        survey, Axis::Time,
        heading("gains", Draft::tr("Minutes gained"), Draft::tr("Over all the orders that overrides touched"),
                ReportChart::Bars),
        {Metrics::totalGain().as(Plot::Main), Metrics::overridden().as(Plot::Beside), Metrics::gain()});
    draft.addTable(listOverrides(draft, std::move(touched)));
    draft.addNote(
        Draft::tr("A gain is measured against a prediction, which has errors of its own: compare it with "
                  "how much later than estimated all orders arrived."));
}

Result<CityReport> getReport(store::Transaction& tx, const GetReport& query)
{
    if (tx.actor().role == Role::Restaurant && !isOpenToRestaurants(query.kind))
        return Error{ErrorCode::Forbidden, Draft::tr("A restaurant sees only its own reports.")};
    if (query.mostRows < 1)
        return Error{ErrorCode::Invalid, Draft::tr("The field most_rows must be at least 1.")};
    const auto scope = Scope::of(tx, query.filter);
    TIFFIN_TRY(scope);
    constexpr std::array drafts{draftDelivery,    draftStages,   draftFleet,    draftEstimates,
                                draftRestaurants, draftCouriers, draftOverrides};
    Draft draft(tx, *scope, query);
    drafts.at(static_cast<std::size_t>(query.kind))(draft);
    return draft.take();
}

} // namespace

void addReportHandlers(store::Handlers& handlers)
{
    handlers.add(getReport);
    handlers.add(listOrders);
}

} // namespace tiffin::reports
