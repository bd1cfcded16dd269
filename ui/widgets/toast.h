#pragma once

#include "core/result.h"
#include "ui/widgets/theme.h"

#include <QFrame>
#include <QTimer>

class QPushButton;

namespace tiffin::ui {

class Label;

/// A notice that floats at the foot of its parent for a few seconds. A new one replaces the last.
class Toast : public QFrame {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void tell(const QString& message, Tone tone = Tone::Good);
    /// The same, with a button that calls `act` and closes the toast.
    void offer(const QString& message, const QString& button, std::function<void()> act);
    void refuse(const Error& error) { tell(error.message, Tone::Danger); }

    /// Empty while nothing is shown.
    QString message() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void present(const QString& message, Tone tone);
    void place();

    Label* m_message;
    QPushButton* m_button;
    std::function<void()> m_act;
    Tone m_tone = Tone::Good;
    QTimer m_lifetime;
};

} // namespace tiffin::ui
