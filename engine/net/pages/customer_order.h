#pragma once

#include "net/pages/progress.h"
#include "protocol/tracking.h"

namespace tiffin::net::pages {

/// An order as the holder of its link sees it. A link can be passed on, so it never has the customer's name
/// or phone, and has their door only while the order is under way.
struct CustomerOrder {
    struct Place {
        QString name;
        QString address;
        QString phone;
        GeoPoint location;
        TIFFIN_FIELDS(name, address, phone, location)
    };
    struct Line {
        QString name;
        std::vector<QString> options;
        int quantity = 1;
        Money amount;
        TIFFIN_FIELDS(name, options, quantity, amount)
    };
    struct Sums {
        Money discount;
        Money deliveryFee;
        Money packagingFee;
        Money tip;
        /// What was added to the prices.
        Money tax;
        Money total;
        TIFFIN_FIELDS(discount, deliveryFee, packagingFee, tip, tax, total)
    };
    struct Alteration {
        AdjustmentKind kind = AdjustmentKind::Void;
        QString name;
        int quantity = 0;
        QString substitute;
        Money amount;
        TIFFIN_FIELDS(kind, name, quantity, substitute, amount)
    };
    struct Verdict {
        int rating = 0;
        QString comment;
        TIFFIN_FIELDS(rating, comment)
    };

    int number = 0;
    OrderKind kind = OrderKind::Meal;
    Currency currency;
    QString timeZone;
    Place restaurant;
    QString address;
    std::optional<GeoPoint> dropoff;
    std::optional<QString> pin;
    std::vector<Line> lines;
    Sums sums;
    std::vector<Alteration> changes;
    Payment payment = Payment::Paid;
    std::optional<Time> dueAt;
    std::optional<Time> closedAt;
    std::optional<EndReason> endReason;
    std::optional<Verdict> review;
    /// Staff have moderated the review, so its customer may only remove it.
    bool reviewClosed = false;
    Progress progress;
    TIFFIN_FIELDS(number, kind, currency, timeZone, restaurant, address, dropoff, pin, lines, sums, changes,
                  payment, dueAt, closedAt, endReason, review, reviewClosed, progress)
};

CustomerOrder forCustomer(const TrackedOrder& tracked, const City& city, const TrackingKey& key,
                          Progress progress);

} // namespace tiffin::net::pages
