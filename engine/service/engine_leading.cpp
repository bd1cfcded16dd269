// What an engine does because others may run its city too.

#include "service/engine_parts.h"
#include "service/shared_plan.h"
#include "store/session.h"
#include "store/turns.h"

namespace tiffin::service {

bool Engine::leads() const
{
    return !m_parts->lease || m_parts->lease->isHeld();
}

void Engine::listen()
{
    m_parts->connection->session()->listen(view().city().id, [this](store::News news) {
        m_parts->mustCheckLog |= news == store::News::Redialled;
        const bool first = m_parts->news.empty();
        m_parts->news.insert(news);
        if (first)
            emit woken();
    });
}

Engine::Parts::EventMark Engine::Parts::readMark(store::Transaction& tx) const
{
    EventMark mark;
    tx.forEach(
        "SELECT at, request_id FROM events WHERE city_id = :city AND sequence = ?",
        [&](const store::Cursor& row) {
            mark = {store::fromColumn<Time>(row, 0), store::fromColumn<QString>(row, 1)};
        },
        city.view().sequence());
    return mark;
}

Result<> Engine::Parts::checkLog()
{
    if (!mustCheckLog)
        return {};
    TIFFIN_TRY(store::transact(*connection, store::Access::Read, [&] {
        store::Transaction tx(*connection, city.view().city());
        mustCheckLog = readMark(tx) != lastMark;
    }));
    if (!mustCheckLog)
        return {};
    return Error{ErrorCode::Stale,
                 tr("The database has lost the latest events of %1, as a backup or a standby that lagged "
                    "would. The city is loaded again from what is left.")
                     .arg(city.view().city().name)};
}

void Engine::follow()
{
    takeNews();
    drain();
}

void Engine::takeNews()
{
    const auto news = std::exchange(m_parts->news, {});
    if (news.contains(store::News::Events))
        catchUp();
    if (news.contains(store::News::Plan))
        followPlan();
    if (news.contains(store::News::Lease))
        m_parts->lease->makeDue();
    keepLease();
}

void Engine::keepLease()
{
    auto& parts = *m_parts;
    if (!parts.lease || !parts.lease->isDue(view().city(), now()))
        return;
    auto& lease = *parts.lease;
    const bool led = lease.isHeld();
    const bool renewed = succeeded(lease.renew(view().city(), now()));
    // The news of a plan may have been lost, and none is sent of lessons.
    if (renewed && !led)
        followPlan();
    if (lease.takeNewcomers() && lease.isHeld())
        saveLearning();
    if (renewed && led && lease.isOwed() && !parts.planning.isRunning()) {
        saveLearning();
        succeeded(lease.handOver(view().city()));
    }

    if (lease.isHeld() == led)
        return;
    if (led) {
        parts.planning.abandon();
        parts.followStreets();
    } else {
        takeOver();
    }
    emit leadChanged(!led);
}

void Engine::takeOver()
{
    catchUp();
    m_parts->mustTick = true;
    m_parts->ledSince = now();
}

void Engine::sharePlan()
{
    auto& parts = *m_parts;
    if (!parts.lease || !parts.lease->hasCompany())
        return;
    writeAsLeader([&](store::Transaction& tx) {
        savePlan(tx, parts.planning.last(), parts.planning.proposals(), parts.city.travel().projection());
        parts.planMadeAt = tx.now();
    });
}

// Every engine learns from the same log, but only of what happened since it started.
void Engine::followPlan()
{
    auto& parts = *m_parts;
    if (parts.planning.isRunning())
        return;
    std::optional<dispatch::Plan> plan;
    succeeded(read([&](store::Transaction& tx) {
        plan = loadPlan(tx, parts.planMadeAt, parts.city.travel().projection());
        if (lessonsSavedAt(tx) != parts.lessonsSavedAt)
            parts.recallLessons(tx);
    }));
    if (!plan)
        return;
    // The orders that it names may be newer than this engine's view.
    catchUp();
    parts.layers.note(*plan);
    parts.estimator.expect(plan->outlooks);
    parts.planning.adopt(std::move(*plan));
}

void Engine::writeAsLeader(const std::function<void(store::Transaction&)>& work)
{
    auto& parts = *m_parts;
    if (!leads())
        return;
    succeeded(store::transact(*parts.connection, store::Access::Write, [&] {
        store::Transaction tx(*parts.connection, view().city(), now());
        if (parts.lease)
            store::takeTurn(*parts.connection, tx.city().id, store::Turn::Shared,
                            store::patienceOf(tx.settings()));
        if (!parts.lease || parts.lease->fence(tx))
            work(tx);
    }));
}

void Engine::saveLearning()
{
    auto& parts = *m_parts;
    if (!parts.options.savesLearning)
        return;
    writeAsLeader([&](store::Transaction& tx) {
        saveLessons(tx, parts.lessons, parts.city.travel());
        parts.lessonsSavedAt = tx.now();
    });
}

} // namespace tiffin::service
