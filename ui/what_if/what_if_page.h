#pragma once

#include "client/what_if.h"
#include "ui/forms/job.h"
#include "ui/forms/page.h"

class QComboBox;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class ChangeBar;
class ComparisonPane;

/// Runs one of the city's days again with a change, on this computer, and shows what came of it.
class WhatIfPage : public FormPage {
    Q_OBJECT

public:
    WhatIfPage(Client& client, WhatIfRunner runner);

    /// Whether it is reading a day or running one.
    bool isBusy() const { return m_asking > 0 || m_job.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listDays(const std::optional<QString>& cursor = {});
    void addDays(const Paged<DayOnRecord>& page, bool earlier);
    void chooseDay();
    /// `then` is called once the chosen day is at hand.
    void readDay(const std::function<void()>& then);
    void run();
    void start();
    void showState();

    Client& m_client;
    WhatIfRunner m_runner;
    Job m_job;
    QComboBox* m_days;
    ChangeBar* m_change;
    QPushButton* m_run;
    ComparisonPane* m_comparison;

    std::shared_ptr<const PastDay> m_day;
    /// Of `m_day`, once it has been run.
    std::optional<WhatIfBaseline> m_baseline;
    /// The cursor of the days that are not listed yet.
    std::optional<QString> m_earlier;
    int m_asking = 0;
};

} // namespace tiffin::ui
