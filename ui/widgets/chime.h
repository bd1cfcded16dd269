#pragma once

#include "core/fields.h"

#include <QObject>

namespace tiffin::ui {

/// Each has a tune of its own: a new ticket, a rush, a void or change, an order to answer, food that is
/// ready, and a call for attention.
TIFFIN_ENUM(Sound, Ticket, Rush, Change, Order, Ready, Alert)

/// A sound's tune as mono 16-bit samples.
QByteArray samplesOf(Sound sound, int samplesPerSecond);

/// Plays one screen's sounds. On a platform without a screen it only signals them.
class Chime : public QObject {
    Q_OBJECT

public:
    /// Whether it is muted is remembered under `name`, such as "kitchen".
    Chime(QString name, QObject* parent);

    void play(Sound sound);
    /// Plays it now and every few seconds, until it is given none. The same again changes nothing.
    void repeat(std::optional<Sound> sound);
    std::optional<Sound> repeating() const { return m_repeating; }

    bool isMuted() const { return m_muted; }
    void setMuted(bool muted);

signals:
    /// Not while it is muted.
    void played(tiffin::ui::Sound sound);
    void mutedChanged(bool muted);

private:
    void timerEvent(QTimerEvent* event) override;

    QString m_name;
    bool m_muted = false;
    std::optional<Sound> m_repeating;
    int m_timer = 0;
};

} // namespace tiffin::ui
