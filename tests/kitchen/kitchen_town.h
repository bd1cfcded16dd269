#pragma once

#include "protocol/cooking.h"
#include "protocol/dining.h"
#include "protocol/printing.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A town whose Spice Route is told of its orders and rounds by their dishes' names.
class KitchenTown : public Town {
public:
    using Town::Town;

    OrderId addOrder(const QStringList& dishes = {"Paneer tikka"})
    {
        auto draft = draftOrder();
        draft.lines.clear();
        for (const auto& name : dishes)
            draft.lines.push_back({dish(name)});
        return addAcceptedOrder(draft);
    }

    TableId addTable(const QString& name)
    {
        const TableSpot spot{6 * static_cast<int>(view().rows<DiningTable>().size())};
        must(staff(), ChangeFloorPlan{restaurant(), {{.name = name, .spot = spot}}});
        return std::ranges::find(view().rows<DiningTable>(), name, &DiningTable::name)->id;
    }
    VisitId seatAt(const QString& table) { return must(staff(), SeatParty{addTable(table)}).id; }
    ItemId addItem(VisitId visit, const QString& name, int quantity = 1, int course = 0)
    {
        const RoundLine line{.dishId = dish(name), .quantity = quantity, .course = course};
        return must(staff(), AddRound{visit, {line}}).items.front().id;
    }
    const VisitItem& item(ItemId id) const { return view().rows<VisitItem>().at(id); }

    /// The newest live ticket for a dish.
    Ticket ticket(const QString& name) const
    {
        std::optional<Ticket> newest;
        for (const auto& one : view().tickets()) {
            if (one.name == name)
                newest = one;
        }
        return newest.value();
    }
    /// Sends a command that takes a list of tickets, for a dish's newest.
    template <Message M>
    Result<Done> work(const QString& name)
    {
        return send(staff(), M{{ticket(name).id}});
    }

    StationId station(const QString& name) const
    {
        return std::ranges::find(view().stations(), name, &Station::name)->id;
    }
    /// A print-only station gets a printer that nothing here sends to.
    void setMode(const QString& name, StationMode mode)
    {
        std::optional<PrinterId> printer;
        if (mode == StationMode::PrintOnly)
            printer = must(staff(), SavePrinter{restaurant(), {}, name + " printer", "127.0.0.1"}).id;
        must(staff(), EditStation{station(name), name, mode, printer});
    }
};

} // namespace tiffin::test
