#pragma once

#include "core/money.h"

#include <QLineEdit>

namespace tiffin::ui {

/// A rate from 0 to 100 percent, typed as "14", "13,5" or "8.875 %".
class PercentField : public QLineEdit {
    Q_OBJECT

public:
    PercentField(const char* name, Rate rate);

    /// None if what is typed is no such rate. A blank field is zero.
    std::optional<Rate> rate() const;
    void setRate(Rate rate) { setText(spelled(rate)); }
    /// What to say when there is no `rate`.
    static QString advice() { return tr("Type a percentage from 0 to 100."); }
    /// "8.875", without the sign.
    static QString spelled(Rate rate);
};

} // namespace tiffin::ui
