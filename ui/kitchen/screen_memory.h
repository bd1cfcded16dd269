#pragma once

#include "protocol/catalog.h"
#include "ui/kitchen/ticket_card.h"

/// What a kitchen's computer keeps, so that it comes back as it was.
namespace tiffin::ui {

struct RememberedPost {
    RestaurantId restaurant;
    KitchenPost post;
};

RememberedPost rememberedPost(const City& city);
void rememberPost(const City& city, const RememberedPost& post);

/// Whether the desktop starts the kitchen screen when this user logs in.
bool startsAtLogin();
/// Writes an XDG autostart entry that opens this city as it was last opened: its workspace, or its server.
Result<> startAtLogin(const City& city);
Result<> stopStartingAtLogin();

} // namespace tiffin::ui
