#pragma once

#include "protocol/catalog.h"
#include "ui/forms/form_dialog.h"

class QCheckBox;
class QDateEdit;

namespace tiffin::ui {

/// Days on which a restaurant is closed or keeps other hours. Its owner saves `holiday` on `submitted`.
class HolidayDialog : public FormDialog {
    Q_OBJECT

public:
    HolidayDialog(const QString& title, const Holiday& holiday, QWidget* parent);

    Holiday holiday() const;

private:
    QLineEdit* m_name;
    QDateEdit* m_first;
    QDateEdit* m_last;
    QCheckBox* m_yearly;
    QLineEdit* m_times;
};

} // namespace tiffin::ui
