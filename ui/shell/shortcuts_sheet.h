#pragma once

#include "ui/widgets/dialog.h"

namespace tiffin::ui {

/// Every key of the console. Show it with `open()`; it deletes itself on closing.
class ShortcutsSheet : public Dialog {
    Q_OBJECT

public:
    /// `overrides` are the dispatch screen's actions, which know their own keys.
    ShortcutsSheet(const QList<QAction*>& overrides, bool simulated, QWidget* parent);
};

} // namespace tiffin::ui
