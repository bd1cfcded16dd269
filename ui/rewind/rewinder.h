#pragma once

#include "core/time.h"

#include <QElapsedTimer>
#include <QTimer>

class QAction;

namespace tiffin {
class RewindingClient;
}

namespace tiffin::ui {

/// Steers a console through its past: the actions, playing, and the stretch of time that its sliders span.
class Rewinder : public QObject {
    Q_OBJECT

public:
    static constexpr Seconds shortStep = 15s;
    static constexpr Seconds longStep = 5min;

    /// The actions go to `console`, which also owns it.
    Rewinder(RewindingClient& client, QWidget& console);

    RewindingClient& client() const { return m_client; }
    /// The moment that was last asked for, or else the present.
    Time moment() const;
    void jumpTo(Time moment);

    int speed() const { return m_speed; }
    void setSpeed(int speed);
    bool isPlaying() const { return m_player.isActive(); }

    Time from() const { return m_until - m_span; }
    Time until() const { return m_until; }
    Seconds span() const { return m_span; }
    void setSpan(Seconds span);

    struct Actions {
        QAction* toggle;
        QAction* back;
        QAction* play;
        QAction* forward;
        QAction* goTo;
    };
    const Actions& actions() const { return m_actions; }

signals:
    void changed();

private:
    QAction* addAction(const char* name, const QString& text, const QKeySequence& key,
                       std::function<void()> act);
    void addActions();
    void setPlaying(bool playing);
    void playOn();
    void keepInSpan();
    void follow();
    void askForTime();

    RewindingClient& m_client;
    QWidget& m_console;
    Actions m_actions{};
    /// Those that apply only to the past.
    QList<QAction*> m_moves;
    QTimer m_player;
    QElapsedTimer m_played;
    int m_speed = 10;
    Seconds m_span = 1h;
    Time m_until;
};

} // namespace tiffin::ui
