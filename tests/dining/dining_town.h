#pragma once

#include "protocol/billing.h"
#include "tests/engine/expect.h"
#include "tests/kitchen/kitchen_town.h"

namespace tiffin::test {

/// A town whose Spice Route has table 1 for two, tables 2 and 3 for four, and table 10 for six.
template <class Base>
class WithTables : public Base {
public:
    WithTables()
    {
        this->must(this->staff(), ChangeFloorPlan{this->restaurant(),
                                                  {{{}, "1", "Hall", 2, {1, 1}},
                                                   {{}, "2", "Hall", 4, {8, 1}},
                                                   {{}, "3", "Hall", 4, {1, 8}},
                                                   {{}, "10", "Hall", 6, {8, 8, 7}}}});
    }

    DiningTable table(const QString& name) const
    {
        const auto& tables = this->view().template rows<DiningTable>();
        const auto found = std::ranges::find(tables, name, &DiningTable::name);
        if (found == tables.end())
            throw std::runtime_error("There is no table " + name.toStdString());
        return *found;
    }
    QString stateOf(const QString& name) const { return QString::fromStdString(nameOf(table(name).state)); }
    VisitId seat(const QString& name, int guests = 2)
    {
        return this->must(this->staff(), SeatParty{table(name).id, guests}).id;
    }
    RoundLine line(const QString& name, int course = 0, int quantity = 1) const
    {
        return {.dishId = this->dish(name), .quantity = quantity, .course = course};
    }
    std::vector<VisitItem> addRound(VisitId visit, std::vector<RoundLine> lines)
    {
        return this->must(this->staff(), AddRound{visit, std::move(lines)}).items;
    }
    BookTable draftBooking(Seconds ahead, const QString& tableName = {}) const
    {
        return {.restaurantId = this->restaurant(),
                .tableId = tableName.isEmpty() ? std::nullopt : std::optional(table(tableName).id),
                .startsAt = this->now() + ahead,
                .name = "Meera Joshi",
                .phone = "098765 43210",
                .note = "Nut allergy"};
    }

    VisitRecord visit(VisitId id) { return this->must(this->staff(), GetVisit{id}); }
    /// Such as "2 Mango lassi served, 1 Seekh kebab held".
    QString itemsOf(VisitId id)
    {
        QStringList items;
        for (const auto& each : visit(id).items) {
            items << QString("%1 %2 %3")
                         .arg(QString::number(each.quantity), each.name,
                              each.held ? "held" : QString::fromStdString(nameOf(each.state)));
        }
        return items.join(", ");
    }
    Bill pay(VisitId id)
    {
        const auto bill = this->must(this->staff(), MakeBill{.visitId = id, .serveRest = true});
        return this->must(this->staff(), PayPart{bill.id, bill.version});
    }
};

using DiningTown = WithTables<KitchenTown>;

} // namespace tiffin::test
