#pragma once

#include "protocol/settings.h"
#include "ui/forms/form_dialog.h"

#include <QPushButton>

class QButtonGroup;
class QComboBox;

namespace tiffin::ui {

class Desk;

/// Says how the city is dispatched. Whenever any of it is not automatic, it is filled with a warning's
/// colour.
class ModeButton : public QPushButton {
    Q_OBJECT

public:
    explicit ModeButton(Desk& desk, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Desk& m_desk;
    /// The most cautious in the city.
    DispatchMode m_mode = DispatchMode::Automatic;
};

/// Sets the mode of the city or of one zone.
class ModeDialog : public FormDialog {
    Q_OBJECT

public:
    ModeDialog(Desk& desk, QWidget* parent);

private:
    std::optional<ZoneId> zone() const;
    std::optional<DispatchMode> mode() const;
    void followGround();
    void explain();

    Desk& m_desk;
    QComboBox* m_grounds;
    QButtonGroup* m_modes;
    Label* m_effect = nullptr;
};

} // namespace tiffin::ui
