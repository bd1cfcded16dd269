#pragma once

#include "ui/forms/form_dialog.h"

class QDateEdit;

namespace tiffin::ui {

/// Asks for a past date and time of the city's.
class MomentDialog : public FormDialog {
    Q_OBJECT

public:
    MomentDialog(const Client& present, Time proposed, QWidget* parent);

signals:
    void chosen(tiffin::Time moment);
};

/// A field for one of the city's days, with a calendar.
QDateEdit* makeDayField(QDate day);
Time instantOf(const QDateTime& time);

} // namespace tiffin::ui
