#pragma once

#include "ui/setup/setup_wizard.h"

#include <QPointer>

class QPushButton;

namespace tiffin::ui {

class NoticeBar;
class WelcomePage;

/// What is on the screen while no console is: the welcome page, or the wizard.
class WelcomeWindow : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeWindow(SetupWizard::Founder found);

    WelcomePage& page() const { return *m_page; }
    /// For opening what was chosen. Meanwhile the window shows its progress, and takes no other choice.
    Job& job() { return m_job; }
    /// Goes to the welcome page, with the problem above it if there is one.
    void greet(const QString& problem = {});
    /// Offers, beside the problem, to restore a workspace that did not open.
    void offerRestoring(const QString& database);
    /// Makes a new page, as a change of language needs.
    void replacePage();
    /// Where the wizard offers to save.
    void suggestDatabase(const QString& database) { m_suggested = database; }

signals:
    void founded(const QString& database, tiffin::CityId city);
    void restoreAsked(const QString& database);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void startWizard();

    SetupWizard::Founder m_found;
    QString m_suggested;
    Job m_job;
    NoticeBar* m_problem;
    QPointer<QPushButton> m_restore;
    QStackedWidget* m_stack;
    WelcomePage* m_page;
    SetupWizard* m_wizard = nullptr;
};

} // namespace tiffin::ui
