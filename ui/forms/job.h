#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <QWidget>

#include <memory>

class QProgressBar;

namespace tiffin::ui {

class Label;

/// Long work on another thread, with progress and a way to cancel it.
///
///     m_job.start([path](const Progress& progress) { return readTable(path, progress); },
///                 [this](Result<Table> table) { show(std::move(table)); });
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    /// Cancels the work and waits for it. Its `done` is not called.
    ~Job() override;

    /// `work` takes a Progress and must touch no widget. `done` gets what it returns, on this thread, also
    /// after a cancel. Work that is still running is abandoned first.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        auto outcome = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        launch(
            [outcome, work = std::move(work)](const Progress& progress) { outcome->emplace(work(progress)); },
            [outcome, done = std::move(done)] { done(std::move(**outcome)); });
    }

    bool isRunning() const { return m_run != nullptr; }
    /// Makes the work's Progress return false from now on.
    void cancel();
    /// Cancels the work and waits for it, without calling its `done`.
    void abandon();

signals:
    void runningChanged(bool running);
    /// At most twenty times a second.
    void progressed(const QString& step, double done);

private:
    struct Run;

    void launch(std::function<void(const Progress&)> work, std::function<void()> done);
    void finish();

    std::unique_ptr<Run> m_run;
};

/// A job's step and progress, and the button "cancelJob". It is shown only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Job& job, QWidget* parent = nullptr);

private:
    Label* m_step;
    QProgressBar* m_bar;
};

} // namespace tiffin::ui
