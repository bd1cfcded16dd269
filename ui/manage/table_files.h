#pragma once

#include "core/ids.h"
#include "protocol/table_kind.h"

#include <functional>

class QPushButton;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class Toast;

/// Makes the buttons that import and export one kind of table. Their dialogs open over the toast's parent.
struct TableFiles {
    Client& client;
    TableKind kind;
    Toast& toast;
    /// Whose menu it is, asked when a button is pressed.
    std::function<std::optional<RestaurantId>()> restaurant;

    void importOn(QPushButton* button) const;
    void exportOn(QPushButton* button) const;
};

} // namespace tiffin::ui
