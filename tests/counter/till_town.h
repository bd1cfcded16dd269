#pragma once

#include "protocol/closing.h"
#include "protocol/counter.h"
#include "protocol/directory.h"
#include "tests/dining/dining_town.h"

namespace tiffin::test {

/// A town with tables, whose couriers take what they are given.
template <class Base>
class WithTill : public WithTables<Base> {
public:
    DishId addDish(const QString& name, const QString& price, Rate tax = 5_percent,
                   std::optional<int> stock = {})
    {
        return this
            ->must(this->staff(),
                   AddDish{this->restaurant(),
                           {.name = name, .price = this->money(price), .taxRate = tax, .stock = stock}})
            .id;
    }
    const Dish& dishRow(const QString& name) const { return this->view().dishes().at(this->dish(name)); }
    const Restaurant& house() const { return this->view().restaurants().at(this->restaurant()); }
    void edit(EditRestaurant change)
    {
        change.restaurantId = this->restaurant();
        this->must(this->staff(), change);
    }

    /// A party at a table that has been served these.
    VisitId dine(const QString& table, std::vector<RoundLine> lines)
    {
        const auto visit = this->seat(table);
        ServeItems service{visit};
        for (const auto& item : this->addRound(visit, std::move(lines)))
            service.itemIds.push_back(item.id);
        this->must(this->staff(), service);
        return visit;
    }
    Bill billOf(VisitId visit) { return this->must(this->staff(), MakeBill{visit}); }
    Bill billNow(BillId bill) { return this->must(this->staff(), GetBill{bill}).bill; }

    /// Two Paneer tikka and a Mango lassi, which are lines 1 and 2.
    PlaceOrder supper(Payment payment = Payment::Paid, OrderKind kind = OrderKind::Collection) const
    {
        auto draft = this->draftOrder();
        draft.kind = kind;
        draft.payment = payment;
        draft.lines = {{this->dish("Paneer tikka"), 2}, {this->dish("Mango lassi")}};
        return draft;
    }
    /// Takes an accepted order to its customer.
    void complete(OrderId id)
    {
        auto actor = this->staff();
        if (this->order(id).isDelivery()) {
            this->assign({id}, this->addCourier(0_m));
            actor = Actor::dispatcher();
            this->move(actor, id, Status::PickedUp).value();
        }
        this->move(actor, id, Status::Delivered).value();
    }
};

using TillTown = WithTill<KitchenTown>;

/// "33.34 33.33 33.33"
inline QString partsOf(const Bill& bill)
{
    QStringList amounts;
    for (const auto& part : bill.parts)
        amounts << part.amount.toDecimal();
    return amounts.join(u' ');
}

} // namespace tiffin::test
