#pragma once

#include "protocol/billing.h"
#include "protocol/directory.h"
#include "protocol/guests.h"
#include "tests/net/served_town.h"

namespace tiffin::test {

/// A served town in which Spice Route has tables 1 to 3, and a Thali with options and allergens.
class GuestTown : public ServedTown {
public:
    explicit GuestTown(Options options = {}) : ServedTown(std::move(options))
    {
        ChangeFloorPlan plan{restaurant()};
        for (int number = 1; number <= 3; ++number)
            plan.tables.push_back(
                {.name = QString::number(number), .area = "Hall", .spot = {.x = 6 * number}});
        must(staff(), plan);
        const OptionGroup heat{"Heat", 1, 1, {{"Mild", {}}, {"Hot", {}}}};
        const OptionGroup extras{
            "Extras", 0, 2, {{"Raita", money("30.00")}, {"Papad", money("15.50")}, {"Pickle", {}}}};
        must(staff(), AddDish{restaurant(),
                              {.name = "Thali",
                               .category = "Meals",
                               .price = money("320.00"),
                               .taxRate = 5_percent,
                               .allergens = {"milk", "gluten"},
                               .optionGroups = {heat, extras},
                               .stock = 4,
                               .description = "Two curries, dal, rice and three rotis, on one steel plate"}});
    }

    TableId table(int number) const
    {
        return std::ranges::find(view().rows<DiningTable>(), QString::number(number), &DiningTable::name)->id;
    }
    VisitId seat(int number) { return must(staff(), SeatParty{table(number)}).id; }
    Visit visit(VisitId id) { return must(staff(), GetVisit{id}).visit; }
    std::vector<VisitItem> itemsOf(VisitId id) { return must(staff(), GetVisit{id}).items; }

    Bill makeBill(VisitId id) { return must(staff(), MakeBill{.visitId = id, .serveRest = true}); }
    /// The party pays and leaves, and its table is cleaned.
    void pay(const Bill& bill, int number)
    {
        must(staff(), PayPart{bill.id, bill.version});
        must(staff(), MarkTableReady{table(number)});
    }

    /// The lines of a body.
    QJsonArray linesOf(const QString& name, int quantity = 1) const
    {
        return {QJsonObject{{"item_id", qint64(dish(name).value)}, {"quantity", quantity}}};
    }
};

} // namespace tiffin::test
