#pragma once

#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

/// What each task is worth, its cap, and the margins that it is judged by.
class PointRulesDialog : public FormDialog {
    Q_OBJECT

public:
    PointRulesDialog(Client& client, QWidget* parent);

private:
    void addTasks();
    void addMargin(const char* name, const QString& label, Seconds PointSettings::* margin,
                   const QString& hint);

    /// The fields write to it as they are changed, so what is left alone keeps its exact value.
    PointSettings m_rules;
};

} // namespace tiffin::ui
