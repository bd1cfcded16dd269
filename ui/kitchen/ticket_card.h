#pragma once

#include "protocol/kitchen.h"
#include "ui/widgets/chip.h"

namespace tiffin::ui {

/// What a screen is for: one station, the expo, or with neither the whole kitchen.
struct KitchenPost {
    std::optional<StationId> station;
    bool expo = false;

    bool operator==(const KitchenPost&) const = default;
};

/// What a cook can do to a card or to one of its dishes.
TIFFIN_ENUM(CookStep, Start, Bump, Rush, Remake, Recall, Acknowledge, Pack, Unpack)

/// An order, or one course of a table's round. A remake has a card of its own at its station.
struct CardKey {
    OrderId order;
    VisitId visit;
    int round = 0;
    int course = 0;
    TicketId remake;

    auto operator<=>(const CardKey&) const = default;
};

struct DishLine {
    TicketId ticket;
    TicketState state = TicketState::Waiting;
    int quantity = 1;
    QString name;
    /// Its seat, and its station where the card has several.
    QString aside;
    /// What became of it, until a cook acknowledges that.
    QString change;
    QStringList options;
    QString note;
    QString allergens;
    /// What can be done to it now.
    std::vector<CookStep> steps;

    bool operator==(const DishLine&) const = default;
};

/// All that a card on a kitchen screen says.
struct TicketCard {
    CardKey key;
    QString title;
    /// Who takes the food, and when; or which course it is.
    Chip taker;
    Chip timer;
    /// It is not to be started yet.
    bool held = false;
    std::vector<Chip> banners;
    QString note;
    std::vector<DishLine> lines;
    /// What its button does, and says.
    std::optional<CookStep> step;
    QString button;

    bool operator==(const TicketCard&) const = default;

    /// Those to which a step applies, of the whole card or of one line.
    std::vector<TicketId> ticketsFor(CookStep wanted, std::optional<TicketId> only = {}) const;
    /// What Enter does to one line.
    std::optional<CookStep> stepFor(TicketId line) const;
    /// As a screen reader says it, a line at a time.
    QStringList words() const;
};

} // namespace tiffin::ui
