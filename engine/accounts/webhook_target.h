#pragma once

#include "core/result.h"

#include <QUrl>

class QHostAddress;

/// Where a webhook may be sent. Neither function looks anything up or connects.
namespace tiffin::accounts {

/// Link-local addresses are where cloud machines hand out their credentials. Loopback and private ones pass,
/// since the other system is often in the same building.
bool isForbiddenTarget(const QHostAddress& address);
/// An http or https URL whose host, if it is an address, is not forbidden.
Result<QUrl> webhookTarget(const QString& text);

} // namespace tiffin::accounts
