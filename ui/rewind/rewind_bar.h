#pragma once

#include "ui/widgets/icons.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

class Label;
class Rewinder;
class TimeSlider;

/// Shows while its window is in the past: which moment that is, the slider, how the present is doing, and
/// the way back. It also draws a frame around that window.
class RewindBar : public QWidget {
    Q_OBJECT

public:
    RewindBar(Rewinder& rewinder, QWidget& window);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMoment(QBoxLayout& row);
    void addSteps(QBoxLayout& row);
    QPushButton* addChoice(QBoxLayout& row, const char* name, const QString& meaning,
                           const std::vector<std::pair<QString, std::function<void()>>>& choices);
    void followRewinding();
    void refresh();
    void refreshPresent();
    QString speedName(int speed) const;

    Rewinder& m_rewinder;
    QWidget& m_window;
    Label* m_moment;
    Label* m_ago;
    Label* m_present;
    TimeSlider* m_slider;
    QPushButton* m_live;
    QPushButton* m_speed = nullptr;
    QPushButton* m_span = nullptr;
    QTimer m_tick;
};

/// An icon button that follows the action. It shows `icon` while that has none.
QPushButton* makeActionButton(QAction* action, Icon icon);

} // namespace tiffin::ui
