#pragma once

#include "client/client.h"

namespace tiffin::ui {

/// How a printer is getting on, as the live view has it.
struct PrinterState {
    /// Oldest first.
    std::vector<PrintJob> jobs;
    /// A few words, and a sentence with the remedy. Both are empty unless its jobs are stuck.
    QString trouble;
    QString advice;
};

std::vector<Printer> printersOf(const LiveView& view, RestaurantId restaurant);
PrinterState stateOf(const Printer& printer, const Client& client);

} // namespace tiffin::ui
