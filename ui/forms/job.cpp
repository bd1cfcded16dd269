#include "ui/forms/job.h"

#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace tiffin::ui {

struct Job::Run {
    std::unique_ptr<QThread> thread;
    std::function<void()> done;
    /// It runs until the run is finished or abandoned.
    QTimer* teller = nullptr;
    std::atomic<bool> cancelled = false;
    std::mutex mutex;
    std::optional<std::pair<QString, double>> untold;
};

Job::Job(QObject* parent) : QObject(parent) {}

Job::~Job()
{
    blockSignals(true);
    abandon();
}

void Job::cancel()
{
    if (m_run)
        m_run->cancelled = true;
}

void Job::abandon()
{
    if (!m_run)
        return;
    m_run->cancelled = true;
    // The work may rely on what `done` owns.
    m_run->thread->wait();
    m_run->done = [] {};
    finish();
}

void Job::launch(std::function<void(const Progress&)> work, std::function<void()> done)
{
    abandon();
    m_run = std::make_unique<Run>();
    auto* run = m_run.get();
    run->done = std::move(done);
    run->thread.reset(QThread::create([run, work = std::move(work)] {
        work([run](const QString& step, double share) {
            const std::lock_guard lock(run->mutex);
            run->untold = {step, share};
            return !run->cancelled;
        });
    }));

    auto* teller = run->teller = new QTimer(this);
    connect(teller, &QTimer::timeout, this, [this, run] {
        std::unique_lock lock(run->mutex);
        const auto news = std::exchange(run->untold, std::nullopt);
        lock.unlock();
        if (news)
            emit progressed(news->first, news->second);
    });
    connect(run->thread.get(), &QThread::finished, teller, [this, teller] {
        if (teller->isActive())
            finish();
    });
    teller->start(50);
    run->thread->start();
    emit runningChanged(true);
}

void Job::finish()
{
    const auto run = std::move(m_run);
    run->thread->wait();
    run->teller->stop();
    run->teller->deleteLater();
    emit runningChanged(false);
    // Last, since it may start another job or delete this one.
    run->done();
}

JobBar::JobBar(Job& job, QWidget* parent) : QWidget(parent), m_step(mutedLabel()), m_bar(new QProgressBar)
{
    constexpr int steps = 1000;
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelJob");
    cancel->setAutoDefault(false);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(6);
    m_bar->setAccessibleName(tr("Progress"));

    auto* lines = new QVBoxLayout;
    lines->setSpacing(4);
    lines->addWidget(m_step);
    lines->addWidget(m_bar);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addLayout(lines, 1);
    row->addWidget(cancel);

    connect(cancel, &QPushButton::clicked, &job, [&job, cancel] {
        cancel->setEnabled(false);
        job.cancel();
    });
    connect(&job, &Job::progressed, this, [this](const QString& step, double done) {
        m_step->setText(step);
        m_bar->setRange(0, done > 0 ? steps : 0);
        m_bar->setValue(static_cast<int>(std::clamp(done, 0.0, 1.0) * steps));
    });
    const auto follow = [this, cancel](bool running) {
        m_step->setText(tr("Working…"));
        m_bar->setRange(0, 0);
        cancel->setEnabled(true);
        setVisible(running);
    };
    connect(&job, &Job::runningChanged, this, follow);
    if (!job.isRunning())
        follow(false);
}

} // namespace tiffin::ui
