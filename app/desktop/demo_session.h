#pragma once

#include "app/desktop/console_session.h"
#include "scenarios/demo.h"

namespace tiffin::app {

/// The demo must be open.
std::unique_ptr<ui::MainWindow> makeDemoWindow(scenarios::Demo& demo);

/// The demo, as the welcome page starts it.
class DemoSession final : public ConsoleSession {
    Q_OBJECT

public:
    /// The demo must be open.
    explicit DemoSession(std::shared_ptr<scenarios::Demo> demo);
    ~DemoSession() override;

    ui::MainWindow& window() override { return *m_window; }

private:
    std::unique_ptr<ui::MainWindow> replaceWindow() override;
    void makeWindow();

    std::shared_ptr<scenarios::Demo> m_demo;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace tiffin::app
