#pragma once

#include <QCoreApplication>

#include <memory>

namespace tiffin::app {

/// An application that can open windows. Without a display they are drawn off screen, which is enough for
/// help and screenshots. If the display that is named cannot be reached, it says so and exits.
std::unique_ptr<QCoreApplication> startWindowed(int& argc, char** argv);

/// Whether somebody could see a window.
bool hasDisplay();

} // namespace tiffin::app
