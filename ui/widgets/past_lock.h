#pragma once

class QAction;
class QWidget;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// Keeps a control that changes something disabled while the client shows the past. Its owner may go on
/// enabling and disabling it, and that holds again once the client is live.
QAction* lockInThePast(const Client& client, QAction* action);
void lockInThePast(const Client& client, QWidget* widget);

} // namespace tiffin::ui
