#include "ui/what_if/what_if_page.h"

#include "client/client.h"
#include "protocol/local_time.h"
#include "ui/what_if/change_bar.h"
#include "ui/what_if/comparison_pane.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDate>
#include <QPushButton>

namespace tiffin::ui {

WhatIfPage::WhatIfPage(Client& client, WhatIfRunner runner)
    : FormPage(tr("What if"), tr("Run a real day again with a change. The workspace is not touched.")),
      m_client(client),
      m_runner(std::move(runner)),
      m_days(new QComboBox),
      m_change(new ChangeBar(m_days)),
      m_run(addButton("runWhatIf", tr("Run the day"), Icon::Play, Variant::Primary)),
      m_comparison(new ComparisonPane)
{
    m_days->setObjectName("whatIfDay");
    m_days->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_days->setMinimumContentsLength(26);
    m_days->setMinimumWidth(110);
    body().addWidget(m_change);
    body().addWidget(new JobBar(m_job));
    body().addWidget(m_comparison, 1);
    setFocusProxy(m_days);

    auto* action = new QAction(tr("Run the what-if"), this);
    action->setObjectName("runTheWhatIf");
    action->setShortcut(Qt::CTRL | Qt::Key_Return);
    addAction(action);
    m_run->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    connect(action, &QAction::triggered, m_run, &QPushButton::click);
    connect(m_run, &QPushButton::clicked, this, &WhatIfPage::run);
    connect(m_days, &QComboBox::currentIndexChanged, this, &WhatIfPage::chooseDay);
    connect(&m_job, &Job::runningChanged, this, &WhatIfPage::showState);
    showState();
}

void WhatIfPage::showEvent(QShowEvent* event)
{
    FormPage::showEvent(event);
    if (!isBusy())
        listDays();
}

void WhatIfPage::listDays(const std::optional<QString>& cursor)
{
    ++m_asking;
    m_client.send(Actor::dispatcher(), ListPastDays{.cursor = cursor}, this,
                  [this, cursor](const Result<Paged<DayOnRecord>>& page) {
                      --m_asking;
                      if (!page) {
                          showState();
                          return toast().refuse(page.error());
                      }
                      addDays(*page, cursor.has_value());
                  });
}

void WhatIfPage::addDays(const Paged<DayOnRecord>& page, bool earlier)
{
    const auto today = localTime(m_client.view().city(), m_client.now()).date();
    const bool first = m_days->count() == 0;
    {
        const QSignalBlocker quiet(m_days);
        if (earlier)
            m_days->removeItem(m_days->count() - 1);
        const int firstAdded = m_days->count();
        for (int place = earlier ? firstAdded : 0; const auto& listed : page.items) {
            const auto date = QDate::fromString(listed.day, Qt::ISODate);
            const auto text = Wording::dotted({date == today ? tr("Today so far") : wordsForDay(date),
                                               tr("%n order(s)", nullptr, listed.orders)});
            if (m_days->itemData(place) == listed.day)
                m_days->setItemText(place++, text);
            else
                m_days->insertItem(place++, text, listed.day);
        }
        if (first || earlier) {
            m_earlier = page.next;
            if (m_earlier)
                m_days->addItem(tr("Earlier days…"));
            // A whole day says more than a part of one.
            const bool skipToday =
                first && page.items.size() > 1 && page.items[0].day == today.toString(Qt::ISODate);
            m_days->setCurrentIndex(skipToday ? 1 : firstAdded);
        }
    }
    if (!m_day || m_day->day != m_days->currentData())
        chooseDay();
    showState();
}

void WhatIfPage::chooseDay()
{
    if (m_days->count() == 0)
        return;
    if (m_days->currentData().isValid())
        readDay({});
    else
        listDays(m_earlier);
    showState();
}

void WhatIfPage::readDay(const std::function<void()>& then)
{
    const auto wanted = m_days->currentData().toString();
    ++m_asking;
    m_client.send(Actor::dispatcher(), GetPastDay{wanted}, this, [this, wanted, then](Result<PastDay> day) {
        --m_asking;
        if (!day) {
            toast().refuse(day.error());
        } else if (wanted == m_days->currentData()) {
            m_day = std::make_shared<const PastDay>(std::move(*day));
            m_baseline.reset();
            m_change->setDay(m_day);
            if (then)
                then();
        }
        showState();
    });
}

void WhatIfPage::run()
{
    if (m_day && !m_day->soFar && m_day->day == m_days->currentData())
        return start();
    readDay([this] { start(); });
    showState();
}

void WhatIfPage::start()
{
    const WhatIfQuestion question{
        .day = m_day, .map = m_client.streetMap(), .change = m_change->change(), .baseline = m_baseline};
    m_job.start(
        [question, runner = m_runner](const Progress& progress) { return runner(question, progress); },
        [this, question](const Result<WhatIfAnswer>& answer) {
            if (answer) {
                if (question.day == m_day)
                    m_baseline = answer->baseline;
                m_comparison->present(question, *answer);
            } else if (answer.error().code != ErrorCode::Stopped) {
                toast().refuse(answer.error());
            }
        });
}

void WhatIfPage::showState()
{
    const bool hasDays = m_days->count() > 0;
    m_change->setEnabled(hasDays && !m_job.isRunning());
    m_run->setEnabled(hasDays && !isBusy());
    if (m_job.isRunning()) {
        m_comparison->setEmptyState(
            {Icon::Hourglass, tr("Running the day"), tr("You can go on working. The answer will be here.")});
    } else if (hasDays || isBusy()) {
        m_comparison->setEmptyState(
            {Icon::Flask, tr("Try a change on a real day"),
             tr("Choose a day, change its couriers, demand or settings, and run it.")});
    } else {
        m_comparison->setEmptyState(
            {Icon::Calendar, tr("No day to run again yet"), tr("Come back once this city has had orders.")});
    }
}

} // namespace tiffin::ui
