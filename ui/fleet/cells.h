#pragma once

#include "client/live_view.h"
#include "ui/forms/record_model.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// The cells that the fleet's tables have in common.
class Cells {
    Q_DECLARE_TR_FUNCTIONS(Cells)

public:
    static RecordCell none();
    static RecordCell count(int count);
    /// Zero is a dash.
    static RecordCell money(Money amount);
    static RecordCell span(Millis span);
    static RecordCell clock(std::optional<Time> time, const City& city);
    /// "Fri 15 May"
    static RecordCell day(Time time, const City& city);
    /// "Fri 15 May 19:30"
    static RecordCell moment(Time time, const City& city);
    /// "17:00–23:00"
    static RecordCell hours(Time from, Time until, const City& city);
    /// On shift, on a break or off shift.
    static RecordCell duty(const Courier& courier, const City& city);
};

} // namespace tiffin::ui
