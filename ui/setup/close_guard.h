#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace tiffin::ui {

class ConfirmDialog;

/// Warns before a console that has live orders is closed.
class CloseGuard : public QObject {
    Q_OBJECT

public:
    /// It belongs to the window.
    CloseGuard(QWidget& window, std::function<int()> liveOrders);

    /// Calls `leave` at once if no order is live, and otherwise once the user has agreed.
    void confirm(const std::function<void()>& leave);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    std::function<int()> m_liveOrders;
    QPointer<ConfirmDialog> m_question;
    bool m_agreed = false;
};

} // namespace tiffin::ui
