#include "ui/sharing/serving_window.h"

#include "ui/forms/form_dialog.h"
#include "ui/forms/page.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QPushButton>
#include <QTimer>

namespace tiffin::ui {

ServingWindow::ServingWindow(QWidget& console, Hosting& hosting)
    : m_console(console), m_hosting(hosting), m_followers(mutedLabel({}, TextStyle::Body))
{
    setObjectName("servingWindow");
    setWindowTitle(tr("Tiffin is serving"));
    auto* end = makeFormButton("stopServing", tr("Stop and quit"));
    auto* reopen = makeFormButton("reopenConsole", tr("Open the console"), {}, Variant::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(end);
    buttons->addWidget(reopen);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->addWidget(new Label(windowTitle(), TextStyle::Title));
    column->addWidget(m_followers);
    column->addSpacing(10);
    column->addLayout(buttons);
    setFixedSize(420, sizeHint().height());
    reopen->setFocus();

    connect(end, &QPushButton::clicked, this, &ServingWindow::quitAsked);
    connect(reopen, &QPushButton::clicked, this, &ServingWindow::reopenConsole);
    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(this, &ServingWindow::showFollowers);
    ticks->start(1s);
    console.installEventFilter(this);
}

void ServingWindow::reopenConsole()
{
    m_console.show();
    m_console.activateWindow();
    hide();
}

bool ServingWindow::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::Close || m_hosting.state().followers == 0)
        return false;
    event->ignore();
    if (!m_question || !m_question->isVisible())
        askOnClosing();
    return true;
}

// A slip of the hand on so small a window should not cut off the whole fleet.
void ServingWindow::closeEvent(QCloseEvent* event)
{
    if (event->spontaneous()) {
        event->ignore();
        showMinimized();
    }
}

void ServingWindow::askOnClosing()
{
    auto* dialog = new FormDialog(tr("Keep serving the other devices?"), tr("Keep serving"), &m_console);
    m_question = dialog;
    dialog->setObjectName("keepServingDialog");
    dialog->addParagraph(
        tr("This console has %n device(s) connected. If it quits, no device can reach it and nothing is "
           "dispatched until it is opened again.",
           nullptr, m_hosting.state().followers));
    auto* end = dialog->addButton(tr("Stop and quit"));
    end->setObjectName("stopServing");
    setVariant(end, Variant::Danger);
    connect(end, &QPushButton::clicked, this, [this, dialog] {
        dialog->reject();
        emit quitAsked();
    });
    connect(dialog, &FormDialog::submitted, this, [this, dialog] {
        show();
        showFollowers();
        dialog->accept();
        m_console.hide();
    });
    dialog->open();
}

void ServingWindow::showFollowers()
{
    if (isVisible())
        m_followers->setText(
            tr("Dispatch goes on, with %n device(s) connected.", nullptr, m_hosting.state().followers));
}

} // namespace tiffin::ui
