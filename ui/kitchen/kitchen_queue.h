#pragma once

#include "ui/kitchen/ticket_card.h"
#include "ui/restaurant/live_restaurant.h"

namespace tiffin::ui {

/// The live tickets that a post has to do with.
std::vector<const Ticket*> ticketsAt(const LiveRestaurant& live, KitchenPost post);

/// A post's work: what must be acknowledged, at the expo what is ready, then the queue, and last what is
/// held.
std::vector<TicketCard> queuedCards(const LiveRestaurant& live, KitchenPost post);
/// What it has bumped or packed and the food of which has not left, the latest first.
std::vector<TicketCard> finishedCards(const LiveRestaurant& live, KitchenPost post);

} // namespace tiffin::ui
