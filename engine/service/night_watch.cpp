#include "service/night_watch.h"

#include "core/thread_priority.h"
#include "protocol/nightly_check.h"
#include "protocol/validation.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct NightWatchText {
    Q_DECLARE_TR_FUNCTIONS(NightlyCheck)
};

} // namespace

bool NightWatch::isWaiting(const NightlyCheck& check, Time now) const
{
    const bool runsUnasked = m_options.openReader && !m_clock.isSimulated();
    return check.dueAt && (check.asked || runsUnasked) && now >= m_nextTry &&
           (!check.startedAt || now >= *check.startedAt + BeginCheck::longest);
}

QString NightWatch::nextKey()
{
    return m_options.name + "-check-" + QString::number(m_clock.now().time_since_epoch().count(), 36) + u'-' +
           QString::number(++m_requests);
}

void NightWatch::advance(Engine& engine)
{
    if (m_running.valid()) {
        if (m_running.wait_for(0s) == std::future_status::ready)
            finish(engine, m_running.get());
        return;
    }
    for (const auto& check : engine.view().rows<NightlyCheck>()) {
        if (isWaiting(check, engine.now()))
            return begin(engine);
    }
}

void NightWatch::begin(Engine& engine)
{
    Result<NightlyCheck> taken;
    engine.submit(Request::of(Actor::system(), BeginCheck{}, nextKey()),
                  [&](AnyReply reply) { taken = replyTo<BeginCheck>(std::move(reply)); });
    engine.drain();
    if (!taken) {
        m_nextTry = engine.now() + 1min;
        return;
    }
    m_startedAt = *taken->startedAt;
    const std::vector cities{engine.view().city().id};
    if (!m_options.openReader)
        return finish(engine, check(m_connection, cities));
    m_running =
        std::async(std::launch::async, [open = m_options.openReader, cities, this]() -> Result<CheckReport> {
            yieldToCommands(Niceness::Idle);
            const auto connection = open();
            TIFFIN_TRY(connection);
            return check(**connection, cities, &m_stopping);
        });
}

void NightWatch::finish(Engine& engine, const Result<CheckReport>& report)
{
    FinishCheck result{m_startedAt};
    if (report)
        result = {m_startedAt, report->orders, report->events, report->problems};
    else
        result.problems = {
            NightWatchText::tr("The check could not be finished. %1").arg(report.error().message)};
    result.problems.resize(std::min(result.problems.size(), Validator::longestList));
    for (auto& problem : result.problems) {
        problem.truncate(Validator::longestText);
        qWarning().noquote() << problem;
    }
    engine.submit(Request::of(Actor::system(), std::move(result), nextKey()), {});
    engine.drain();
}

} // namespace tiffin::service
