#pragma once

#include "protocol/orders.h"

namespace tiffin::test {

/// What happened in some lives.
struct Totals {
    struct Tries {
        std::int64_t sent = 0;
        std::int64_t accepted = 0;
    };

    /// Of first sendings, by the command's name.
    std::map<std::string_view, Tries> commands;
    /// Repeats, restarts and the like, by the words that they are printed with.
    std::map<std::string, std::int64_t> counts;
    std::map<Status, std::int64_t> endings;

    Tries all() const;
    Totals& operator+=(const Totals& more);
    QString summary() const;
    /// A line for each command.
    QString table() const;
};

} // namespace tiffin::test
