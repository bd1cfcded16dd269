#pragma once

#include "ui/widgets/icons.h"

namespace tiffin::ui {

/// One entry in the side list of the Manage view.
struct Section {
    /// For `showSection`. Its button's object name is this and "Section".
    QString name;
    QString title;
    Icon icon = Icon::Sliders;
    /// Called when it is first shown.
    std::function<QWidget*()> make;
    /// Otherwise only an administrator sees it.
    bool forDispatchers = false;
    /// Whoever may manage a restaurant sees it.
    bool forRestaurants = false;
};

} // namespace tiffin::ui
