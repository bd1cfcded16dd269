#pragma once

#include "client/live_view.h"
#include "protocol/access.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// The words of the pages about accounts and webhooks.
class AccessWording {
    Q_DECLARE_TR_FUNCTIONS(AccessWording)

public:
    static QString of(AccountKind kind);
    static QString of(KeyOrigin origin);
    /// What an account of this kind may do, in a sentence.
    static QString powersOf(AccountKind kind);
    /// "25 Dec 2026, 19:42" in the city's zone.
    static QString moment(Time time, const City& city);
};

} // namespace tiffin::ui
