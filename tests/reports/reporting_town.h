#pragma once

#include "protocol/reports.h"
#include "service/check.h"
#include "store/migrations.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A town whose planner is off, so that a test decides every minute of an order. It opens on 6 March 2026 at
/// 19:00.
class ReportingTown : public Town {
public:
    explicit ReportingTown(const CitySettings& settings = byHand()) : Town(settings) {}

    static CitySettings byHand() { return {.acceptWithin = std::nullopt, .dispatchMode = DispatchMode::Off}; }

    /// Waits, and then makes a move that must succeed.
    void after(Seconds wait, const Actor& actor, OrderId id, Status to, std::optional<EndReason> reason = {})
    {
        skip(wait);
        must(actor, MoveOrder{id, order(id).status, to, reason});
    }

    /// It is ready and picked up at once, and at the door after `ride`.
    OrderId deliver(CourierId courier, Seconds ride, RestaurantId from = {}, geo::Point door = {0, 1000})
    {
        const auto id = addReadyOrder(draftOrder(door, from));
        assign({id}, courier);
        after(0s, Actor::courier(courier), id, Status::PickedUp);
        after(ride, Actor::courier(courier), id, Status::Delivered);
        return id;
    }

    OrderId reject(EndReason reason)
    {
        const auto id = placeOrder();
        after(0s, staff(), id, Status::Rejected, reason);
        return id;
    }

    CityReport report(ReportKind kind, const ReportFilter& filter = {})
    {
        return must(Actor::dispatcher(), GetReport{kind, filter});
    }

    /// Through every page.
    std::vector<OrderId> ordersBehind(const ReportDrill& drill, int eachPage = 2)
    {
        std::vector<OrderId> ids;
        ListReportOrders query{drill, eachPage};
        do {
            const auto page = must(Actor::dispatcher(), query);
            std::ranges::transform(page.items, std::back_inserter(ids), &ReportedOrder::id);
            query.cursor = page.next;
        } while (query.cursor);
        return ids;
    }

    /// Long enough for the engine to file all that has ended.
    void letFile()
    {
        skip(16min);
        advance(15s);
    }

    std::unique_ptr<store::Connection> connect() const
    {
        return store::open(database().location(), store::IfMissing::Refuse).value();
    }

    QString problems() const
    {
        const auto found = service::check(*connect()).value().problems;
        return QStringList(found.begin(), found.end()).join(u'\n');
    }
};

template <class Named>
const Named& named(const std::vector<Named>& all, const QString& name)
{
    const auto found = std::ranges::find(all, name, &Named::name);
    if (found == all.end())
        throw std::runtime_error("the report has no " + name.toStdString());
    return *found;
}

/// -999 where there is none.
inline double figure(const CityReport& report, const QString& name)
{
    return named(report.figures, name).value.number.value_or(-999);
}

inline const ReportRow& rowIn(const ReportTable& table, const QString& label)
{
    const auto found =
        std::ranges::find(table.rows, label, [](const ReportRow& row) { return row.cells.front().text; });
    if (found == table.rows.end())
        throw std::runtime_error("the table has no row " + label.toStdString());
    return *found;
}

inline const ReportCell& cellIn(const ReportTable& table, const QString& row, const QString& column)
{
    return rowIn(table, row).cells.at(&named(table.columns, column) - table.columns.data());
}

} // namespace tiffin::test
