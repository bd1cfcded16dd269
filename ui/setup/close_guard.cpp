#include "ui/setup/close_guard.h"

#include "ui/forms/form_dialog.h"

#include <QEvent>
#include <QPushButton>
#include <QScopedValueRollback>

namespace tiffin::ui {

CloseGuard::CloseGuard(QWidget& window, std::function<int()> liveOrders)
    : QObject(&window), m_window(window), m_liveOrders(std::move(liveOrders))
{
    window.installEventFilter(this);
}

void CloseGuard::confirm(const std::function<void()>& leave)
{
    const int live = m_liveOrders();
    if (live == 0)
        return leave();
    if (m_question && m_question->isVisible())
        return;
    m_question = new ConfirmDialog(tr("Close with %n live order(s)?", nullptr, live),
                                   tr("Everything is saved. But until the workspace is open again nothing is "
                                      "dispatched, and phones and other "
                                      "screens cannot reach it."),
                                   tr("Close anyway"), &m_window);
    m_question->setObjectName("closeWarning");
    m_question->cancelButton().setText(tr("Keep working"));
    connect(m_question, &FormDialog::submitted, m_question, &QDialog::accept);
    // Once the dialog has gone, since a window cannot close under it.
    connect(m_question, &QDialog::accepted, this, leave, Qt::QueuedConnection);
    m_question->open();
}

bool CloseGuard::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::Close || m_agreed || m_liveOrders() == 0)
        return false;
    event->ignore();
    confirm([this] {
        const QScopedValueRollback agreed(m_agreed, true);
        m_window.close();
    });
    return true;
}

} // namespace tiffin::ui
