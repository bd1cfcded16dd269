#include "service/board_keeper.h"

#include "protocol/points.h"

#include <QDeadlineTimer>

namespace tiffin::service {
namespace {

constexpr auto sliceLasts = 20ms;

} // namespace

BoardKeeper::BoardKeeper(store::Connection& connection, const LiveView& view, const Clock& clock)
    : m_connection(connection), m_view(view), m_clock(clock), m_looks(clock.now())
{
    // A command takes a few turns of the event loop from its arrival to its reply, and should get them all.
    m_nextSlice.setInterval(1ms);
    m_nextSlice.setSingleShot(true);
    QObject::connect(&m_nextSlice, &QTimer::timeout, &m_nextSlice, [this] {
        if (runSlice())
            m_nextSlice.start();
    });
}

void BoardKeeper::note(const Event& event)
{
    m_mustLook = m_mustLook || event.kind == ReportTask::info.name;
}

Result<> BoardKeeper::advance()
{
    m_mustLook = m_looks.isDue(m_clock.now(), 1min) || m_mustLook;
    if (!m_nextSlice.isActive() && std::exchange(m_mustLook, false)) {
        bool hasWork = false;
        TIFFIN_TRY(store::transact(m_connection, store::Access::Read, [&] {
            store::Transaction tx(m_connection, m_view.city(), m_clock.now());
            hasWork = rewards::BoardRun::hasWork(tx);
        }));
        while (hasWork && m_clock.isSimulated())
            hasWork = runSlice();
        if (hasWork)
            m_nextSlice.start();
    }
    return std::exchange(m_outcome, {});
}

bool BoardKeeper::runSlice()
{
    bool more = false;
    m_outcome = store::transact(m_connection, store::Access::Write, [&] {
        store::Transaction tx(m_connection, m_view.city(), m_clock.now());
        const QDeadlineTimer end(sliceLasts, Qt::PreciseTimer);
        do {
            more = m_run.step(tx);
            // A simulated clock waits, and where its commits fall must not depend on the machine's speed.
        } while (more && (m_clock.isSimulated() || !end.hasExpired()));
    });
    if (!m_outcome)
        m_run = {};
    m_connection.rest();
    return more && m_outcome;
}

} // namespace tiffin::service
