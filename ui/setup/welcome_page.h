#pragma once

#include "ui/setup/recent_workspaces.h"
#include "ui/widgets/icons.h"

#include <QWidget>

class QAbstractButton;
class QBoxLayout;

namespace tiffin::ui {

/// The ways to begin: a new workspace, an existing or a recent one, and the demo.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    /// One more way to begin, listed before the demo.
    QAbstractButton* addChoice(const char* name, Icon icon, const QString& title, const QString& detail);
    void listRecent();

signals:
    void newAsked();
    void demoAsked();
    void openAsked(const QString& database);

private:
    QLayout* makeHeading();
    QWidget* makeRecentRow(const RecentWorkspace& workspace);
    void askForWorkspace();

    QBoxLayout* m_choices;
    QWidget* m_recent;
};

} // namespace tiffin::ui
