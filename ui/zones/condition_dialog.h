#pragma once

#include "protocol/zones.h"
#include "ui/forms/form_dialog.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace tiffin::ui {

class Desk;
class EndField;

/// Declares a condition for the city or a zone.
class ConditionDialog : public FormDialog {
    Q_OBJECT

public:
    /// It starts from whatever `draft` has set.
    ConditionDialog(Desk& desk, const SetCondition& draft, QWidget* parent);

signals:
    /// A road is picked on the map, so the dialog has closed to make way.
    void roadAsked();

private:
    void addMeasures(const SetCondition& draft);
    ConditionKind kind() const;
    void showKind();
    void save();

    Desk& m_desk;
    QComboBox* m_kind;
    QComboBox* m_ground;
    QSpinBox* m_extra = nullptr;
    QSpinBox* m_slowdown = nullptr;
    QDoubleSpinBox* m_radius = nullptr;
    EndField* m_end = nullptr;
    QLineEdit* m_cause = nullptr;
};

/// Moves a condition's end, or lifts it.
void openConditionEnd(Desk& desk, const Condition& condition, QWidget* parent);
/// Pauses a zone, moves the end of its pause, or resumes it.
void openZonePause(Desk& desk, const Zone& zone, QWidget* parent);

} // namespace tiffin::ui
