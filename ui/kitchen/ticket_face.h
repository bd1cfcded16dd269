#pragma once

#include "ui/restaurant/card_face.h"
#include "ui/restaurant/live_restaurant.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// Puts a ticket into a card's words, as things stand now.
class TicketFace {
    Q_DECLARE_TR_FUNCTIONS(TicketFace)

public:
    static CardFace of(const Ticket& ticket, const LiveRestaurant& live);

private:
    static CardFace ofVoid(const Ticket& ticket);
    static Chip timerOf(Millis left, double shareOfPromise);
};

} // namespace tiffin::ui
