#pragma once

#include "protocol/pay.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

/// Pays 20 a trip, 10 an order, 8 a kilometre and 1 for each minute of waiting after 5, and 40 a trip at
/// least.
class PaidTown : public Town {
public:
    PaidTown()
    {
        changeSettings([this](CitySettings& settings) {
            settings.pay = {money("20"), money("10"), money("8"), money("1"), 5min, money("40")};
        });
    }

    template <class Edit>
    void changeSettings(Edit edit)
    {
        auto settings = view().city().settings;
        edit(settings);
        must(Actor::administrator(), ChangeSettings{settings});
    }

    /// A ready order of 273.00 and the tip.
    OrderId addOrder(geo::Point door, Payment payment = Payment::Paid, const QString& tip = "0")
    {
        auto draft = draftOrder(door);
        draft.payment = payment;
        draft.tip = money(tip);
        return addReadyOrder(draft);
    }

    void pickUp(CourierId courier, const std::vector<OrderId>& orders)
    {
        assign(orders, courier);
        for (const auto each : orders)
            move(Actor::courier(courier), each, Status::PickedUp).value();
    }

    void deliver(CourierId courier, const std::vector<OrderId>& orders)
    {
        pickUp(courier, orders);
        for (const auto each : orders) {
            skip(1s);
            move(Actor::courier(courier), each, Status::Delivered).value();
        }
    }

    Balance balanceOf(CourierId courier)
    {
        const auto balances = must(Actor::dispatcher(), ListBalances{courier});
        return balances.empty() ? Balance{courier} : balances.front();
    }

    /// What is not settled, oldest first: "trip 20.00, orders 10.00".
    QString ledgerOf(CourierId courier)
    {
        QStringList words;
        for (const auto& entry : must(Actor::dispatcher(), ListEntries{courier}).items)
            words.prepend(QString::fromStdString(nameOf(entry.kind)) + u' ' + entry.amount.toDecimal());
        return words.join(", ");
    }

    Result<Settlement> settleWith(CourierId courier, bool endShift = false)
    {
        return send(Actor::dispatcher("Meera"),
                    SettleCourier{courier, balanceOf(courier).lastEntry, endShift});
    }
};

} // namespace tiffin::test
