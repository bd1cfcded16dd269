#include "ui/insights/report_source.h"

#include "ui/dispatch/desk.h"

namespace tiffin::ui {

namespace {

struct OverviewText {
    Q_DECLARE_TR_FUNCTIONS(Overview)
};

template <class Part>
void pickByName(std::vector<Part> CityReport::* parts, const std::vector<CityReport>& reports,
                const QStringList& names, CityReport& overview)
{
    for (const auto& name : names) {
        for (const auto& report : reports) {
            if (const auto found = std::ranges::find(report.*parts, name, &Part::name);
                found != (report.*parts).end()) {
                (overview.*parts).push_back(*found);
                break;
            }
        }
    }
}

CityReport overviewOf(const std::vector<CityReport>& reports, bool ofRestaurant)
{
    CityReport overview{.title = OverviewText::tr("The day"),
                        .filter = reports.front().filter,
                        .orders = reports.front().orders};
    pickByName(&CityReport::figures, reports,
               {"completed", "click_to_door_median", "cancelled_share", "late_share", "sales",
                ofRestaurant ? "preparation" : "orders_per_trip"},
               overview);
    pickByName(&CityReport::tables, reports, {"orders", "click_to_door", "spread", "stages"}, overview);
    return overview;
}

} // namespace

void askForReport(Desk& desk, const Actor& reader, std::optional<ReportKind> kind, const ReportFilter& filter,
                  int mostRows, const QObject* context, std::function<void(Result<CityReport>)> done)
{
    if (kind)
        return desk.ask(GetReport{*kind, filter, mostRows}, context, std::move(done), reader);

    const bool ofRestaurant = reader.role == Role::Restaurant;
    std::vector kinds{ReportKind::Delivery, ReportKind::Stages, ReportKind::Restaurants};
    if (!ofRestaurant)
        kinds.push_back(ReportKind::Fleet);
    struct Gathered {
        std::vector<CityReport> reports;
        std::size_t answers = 0;
        std::optional<Error> failure;
    };
    const auto gathered = std::make_shared<Gathered>(Gathered{std::vector<CityReport>(kinds.size())});
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto take = [=](Result<CityReport> report) {
            if (report)
                gathered->reports[index] = std::move(*report);
            else
                gathered->failure = report.error();
            if (++gathered->answers < gathered->reports.size())
                return;
            if (gathered->failure)
                done(*gathered->failure);
            else
                done(overviewOf(gathered->reports, ofRestaurant));
        };
        // It shows none of their lists.
        desk.ask(GetReport{kinds[index], filter, 1}, context, take, reader);
    }
}

} // namespace tiffin::ui
