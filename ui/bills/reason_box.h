#pragma once

#include "ui/bills/till_wording.h"

#include <QComboBox>

namespace tiffin::ui {

/// One of some reasons, the first to begin with. Its object name is "reason".
template <class Reason>
class ReasonBox : public QComboBox {
public:
    ReasonBox(std::initializer_list<Reason> reasons)
    {
        setObjectName("reason");
        for (const auto reason : reasons)
            addItem(TillWording::of(reason), static_cast<int>(reason));
    }

    Reason reason() const { return static_cast<Reason>(currentData().toInt()); }
    void setReason(Reason reason) { setCurrentIndex(findData(static_cast<int>(reason))); }
};

} // namespace tiffin::ui
