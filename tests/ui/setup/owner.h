#pragma once

#include "app/desktop/launcher.h"
#include "app/desktop/workspace_session.h"
#include "tests/support/shared_clock.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tiffin::test {

/// Somebody with a new laptop, who works the desktop program by its widgets. A step that cannot be taken
/// throws, with what was on the screen.
class Owner {
public:
    /// It is 12:00 on a Wednesday in central Europe.
    Owner();
    ~Owner();

    /// Starts the program with no arguments, and waits for a window.
    void launch(const ui::BusSource& buses = {});
    void quit() { m_launcher.reset(); }
    app::Launcher& launcher() const { return *m_launcher; }
    /// Waits for the console.
    app::WorkspaceSession& session() const;
    const LiveView& view() const { return session().client().view(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString save(const QString& name, const QByteArray& content) const;
    /// Lets time pass in the workspace.
    void wait(Seconds span);

    /// The visible and enabled widget of that name, waited for.
    template <class Widget = QWidget>
    Widget& find(const QString& name) const
    {
        return dynamic_cast<Widget&>(findWidget(name));
    }
    bool sees(const QString& name) const;
    /// The text of every label on the screen.
    QString reads() const;
    void awaitText(const QString& text) const;
    void await(const QString& what, const std::function<bool()>& holds) const;

    void click(const QString& name) const;
    /// In place of what the field held.
    void type(const QString& name, const QString& text) const;
    void press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void pick(const QString& combo, const QString& item) const;
    /// An action of the console's.
    void trigger(const QString& name) const;

    /// The wizard's first step, from the welcome page.
    void describeCity(const QString& city, const QString& country) const;
    /// Its last step, as far as the console.
    void saveAs(const QString& name) const;

private:
    QWidget& findWidget(const QString& name) const;

    QTemporaryDir m_folder;
    SharedClock m_clock;
    std::unique_ptr<app::Launcher> m_launcher;
};

} // namespace tiffin::test
