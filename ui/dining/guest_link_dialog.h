#pragma once

#include "client/client.h"

class QDialog;

namespace tiffin::ui {

/// Opens a dialog with the link and QR code of the party at a table, if there is one, and the table's
/// tablets, to pair and revoke. It deletes itself on closing.
QDialog* openGuestLinkDialog(Client& client, const DiningTable& table, QWidget* parent);

} // namespace tiffin::ui
