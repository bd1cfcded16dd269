#pragma once

#include "ui/forms/form_dialog.h"

class QComboBox;
class QDateEdit;
class QSpinBox;
class QTimeEdit;

namespace tiffin::ui {

class BreakDialog : public FormDialog {
    Q_OBJECT

public:
    BreakDialog(Client& client, const Courier& courier, QWidget* parent);
};

class PlanDialog : public FormDialog {
    Q_OBJECT

public:
    /// `courier` is chosen at first, if it names one.
    PlanDialog(Client& client, CourierId courier, QWidget* parent);

private:
    void save();

    Client& m_client;
    QComboBox* m_courier;
    QDateEdit* m_day;
    QTimeEdit* m_from;
    QTimeEdit* m_until;
    QSpinBox* m_weeks;
};

class VehicleDialog : public FormDialog {
    Q_OBJECT

public:
    VehicleDialog(Client& client, const Courier& courier, QWidget* parent);
};

class DedicationDialog : public FormDialog {
    Q_OBJECT

public:
    /// `merchant` is chosen at first, if it names one.
    DedicationDialog(Client& client, RestaurantId merchant, QWidget* parent);
};

} // namespace tiffin::ui
