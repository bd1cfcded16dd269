#pragma once

#include "imports/items.h"
#include "imports/restaurant_names.h"
#include "imports/times.h"

namespace tiffin::imports {

/// An order as a row gives it. Its items are read later, against a menu or against an order that is stored.
struct OrderRow {
    Row* row;
    const Restaurant* restaurant = nullptr;
    QString customer;
    QString phone;
    QString address;
    std::optional<GeoPoint> place;
    bool collection = false;
    QString reference;
    QString items;
    std::optional<Time> due;
    QString notes;
    Payment payment = Payment::Paid;
    /// Its status says that it is over, as in an export of past orders.
    bool ended = false;

    static OrderRow read(Import& import, Row& row, const RestaurantNames& names, const TimeSpelling& times);
    /// The notes of a parcel, whose items are no dishes.
    QString notesWithContents() const;
    /// Whether a stored order of the same restaurant says the same in each column that the table has.
    bool describes(const OrderRecord& stored) const;
};

std::vector<Item> itemsOf(const std::vector<OrderLine>& lines);

} // namespace tiffin::imports
