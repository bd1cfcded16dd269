#pragma once

#include "protocol/tables.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// What the dialogs call kinds and columns.
struct TableWording {
    Q_DECLARE_TR_FUNCTIONS(TableWording)

public:
    static QString importTitle(TableKind kind);
    static QString exportTitle(TableKind kind);
    /// The columns that a file needs and may have.
    static QString needs(TableKind kind);
    static QString of(Column column);
};

} // namespace tiffin::ui
