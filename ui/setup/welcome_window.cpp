#include "ui/setup/welcome_window.h"

#include "ui/setup/notice_bar.h"
#include "ui/setup/welcome_page.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/tab_order.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace tiffin::ui {

namespace {

JobBar* makeWelcomeProgress(Job& job)
{
    auto* progress = new JobBar(job);
    progress->layout()->setContentsMargins(32, 8, 32, 20);
    return progress;
}

} // namespace

WelcomeWindow::WelcomeWindow(SetupWizard::Founder found)
    : m_found(std::move(found)),
      m_problem(new NoticeBar("problem", Icon::Alert, Tone::Danger)),
      m_stack(new QStackedWidget),
      m_page(new WelcomePage)
{
    speakItems(this, QAccessible::Window, {});
    setWindowTitle(tr("Tiffin"));
    setWindowIcon(themedIcon(Icon::Logo, Tone::Accent));
    setMinimumSize(900, 480);
    resize(QSize(1000, 620).boundedTo(screen()->availableSize()));
    m_stack->addWidget(m_page);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_problem);
    column->addWidget(m_stack, 1);
    column->addWidget(makeWelcomeProgress(m_job));

    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, &QWidget::close);
    connect(m_page, &WelcomePage::newAsked, this, &WelcomeWindow::startWizard);
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        m_stack->setEnabled(!running);
        if (running)
            m_problem->tell({});
    });
}

void WelcomeWindow::greet(const QString& problem)
{
    delete m_restore;
    m_problem->tell(problem);
    m_page->listRecent();
    m_stack->setCurrentWidget(m_page);
    m_page->setFocus();
    if (auto* wizard = std::exchange(m_wizard, nullptr))
        wizard->deleteLater();
}

void WelcomeWindow::offerRestoring(const QString& database)
{
    m_restore = m_problem->addButton("restoreUnopened", tr("Restore a backup…"));
    connect(m_restore, &QPushButton::clicked, this, [this, database] { emit restoreAsked(database); });
}

bool WelcomeWindow::focusNextPrevChild(bool next)
{
    return tabOnward(*this, next);
}

void WelcomeWindow::replacePage()
{
    setWindowTitle(tr("Tiffin"));
    delete std::exchange(m_page, new WelcomePage);
    m_stack->addWidget(m_page);
    connect(m_page, &WelcomePage::newAsked, this, &WelcomeWindow::startWizard);
    delete findChild<JobBar*>(QString(), Qt::FindDirectChildrenOnly);
    layout()->addWidget(makeWelcomeProgress(m_job));
    greet();
}

void WelcomeWindow::startWizard()
{
    m_problem->tell({});
    m_wizard = new SetupWizard(m_found, m_suggested);
    connect(m_wizard, &SetupWizard::abandoned, this, [this] { greet(); });
    connect(m_wizard, &SetupWizard::founded, this, [this](const QString& database, CityId city) {
        m_suggested.clear();
        emit founded(database, city);
    });
    m_stack->setCurrentIndex(m_stack->addWidget(m_wizard));
    m_wizard->setFocus();
}

} // namespace tiffin::ui
