#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Desk;
class Label;

/// The city's clock and, in a simulation, its pause and speed.
class ClockControls : public QWidget {
    Q_OBJECT

public:
    explicit ClockControls(Desk& desk, QWidget* parent = nullptr);

    /// These two do nothing in a real workspace.
    void togglePause();
    /// To the next of the speeds on offer: up for 1, down for -1.
    void stepSpeed(int direction);

private:
    void addButtons();
    void askSpeed();
    void refresh();
    QString nameOf(double speed) const;

    Desk& m_desk;
    Label* m_time;
    Label* m_state;
    QPushButton* m_pause = nullptr;
    QPushButton* m_speed = nullptr;
    QTimer m_tick;
};

} // namespace tiffin::ui
