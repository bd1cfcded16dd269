#pragma once

#include "net/api/site.h"

/// The routes of the HTTP interface, in the order in which they are added.
namespace tiffin::net {

/// One for each command and query that some key may send.
void addMessageRoutes(Site& site);
/// The orders in their public form, in place of their messages' plain routes.
void addOrderRoutes(Site& site);
void addDirectoryRoutes(Site& site);
void addSettingsRoutes(Site& site);
void addEventRoutes(Site& site);
void addPositionRoutes(Site& site);
/// Health, metrics and the API's document.
void addStatusRoutes(Site& site);

bool isForKeys(const MessageInfo& info);
/// A message's route, without its handler.
Endpoint endpointOf(const MessageType& type);
/// Reads the message from a call, and gives it the actor that its caller sends it as.
Result<Request> requestFrom(const Call& call, const MessageType& type);

} // namespace tiffin::net
