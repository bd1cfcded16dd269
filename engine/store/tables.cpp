#include "protocol/dispatch.h"
#include "protocol/events.h"
#include "store/mapping.h"

namespace tiffin::store {

Table::Table(std::string_view tableName, std::vector<std::string> columnNames)
    : name(tableName), columns(std::move(columnNames))
{
    std::string list;
    std::string marks;
    for (const auto& column : columns) {
        list += (list.empty() ? "" : ", ") + column;
        marks += marks.empty() ? "?" : ", ?";
    }
    const bool ownedByCity = tableName != City::table && tableName != Transition::table;
    if (ownedByCity)
        inCity = "city_id = :city";
    else
        inCity = tableName == City::table ? "id = :city" : "TRUE";
    select = "SELECT " + list + " FROM " + name + " WHERE " + inCity + " AND ";
    insert = "INSERT INTO " + name + " (" + list + (ownedByCity ? ", city_id" : "") + ") VALUES (" + marks +
             (ownedByCity ? ", :city)" : ")");
}

void throwDamaged(std::string_view what)
{
    throw StoreError(StoreError::Cause::Other, "a row is damaged (" + std::string(what) + ")");
}

template struct Mapping<Account>;
template struct Mapping<AlertMark>;
template struct Mapping<AssignmentSpell>;
template struct Mapping<Bill>;
template struct Mapping<Booking>;
template struct Mapping<BookingDetails>;
template struct Mapping<City>;
template struct Mapping<Condition>;
template struct Mapping<Courier>;
template struct Mapping<CourierMessage>;
template struct Mapping<Decision>;
template struct Mapping<DiningTable>;
template struct Mapping<Dish>;
template struct Mapping<Offer>;
template struct Mapping<Order>;
template struct Mapping<OrderDetails>;
template struct Mapping<OrderLine>;
template struct Mapping<OrderMove>;
template struct Mapping<PrintJob>;
template struct Mapping<Printer>;
template struct Mapping<Receipt>;
template struct Mapping<Restaurant>;
template struct Mapping<Route>;
template struct Mapping<SideTrip>;
template struct Mapping<Scorecard>;
template struct Mapping<NightlyCheck>;
template struct Mapping<Station>;
template struct Mapping<Ticket>;
template struct Mapping<Timer>;
template struct Mapping<Transition>;
template struct Mapping<Visit>;
template struct Mapping<VisitDetails>;
template struct Mapping<VisitItem>;
template struct Mapping<Zone>;

} // namespace tiffin::store
