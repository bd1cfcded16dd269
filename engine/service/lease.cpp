#include "service/lease.h"

#include "store/turns.h"

#include <QUuid>

namespace tiffin::service {
namespace {

constexpr int renewalsInTerm = 4;
/// What the names of engines begin with, for each vantage.
constexpr std::array<QStringView, 3> vantagePrefixes{u"engine-", u"lone-", u"console-"};

auto vantageOf(const store::Attendant& attendant)
{
    return std::ranges::find_if(vantagePrefixes,
                                [&](QStringView prefix) { return attendant.engine.startsWith(prefix); });
}

std::vector<store::Attendant> candidatesIn(const store::Attendance& attendance)
{
    auto engines = attendance.engines;
    if (engines.empty())
        return engines;
    const auto best = vantageOf(std::ranges::min(engines, {}, vantageOf));
    std::erase_if(engines, [best](const store::Attendant& each) { return vantageOf(each) != best; });
    return engines;
}

Result<> writeBriefly(store::Connection& connection, const City& city,
                      const std::function<void(store::Transaction&)>& work)
{
    return store::transact(connection, store::Access::Write, [&] {
        store::limitIdleness(connection, store::patienceOf(city.settings));
        store::Transaction tx(connection, city);
        work(tx);
    });
}

} // namespace

QString newEngineName(Vantage vantage)
{
    return vantagePrefixes.at(static_cast<std::size_t>(vantage)).toString() +
           QUuid::createUuid().toString(QUuid::Id128).left(12);
}

// A leader's death is noticed within one tick, which leaves another for its successor's first plan.
Millis Lease::termOf(const City& city)
{
    return std::min<Millis>(city.settings.dispatch.tick, 10s);
}

bool Lease::isDue(const City& city, Time now) const
{
    return m_next.hasExpired() || termOf(city) != m_term || now - m_renewedAt >= m_term / renewalsInTerm;
}

Result<> Lease::renew(const City& city, Time now)
{
    m_term = termOf(city);
    m_renewedAt = now;
    const QDeadlineTimer termEnds(m_term);
    store::Attendance attendance;
    auto renewed = writeBriefly(m_connection, city, [&](store::Transaction& tx) {
        store::attend(tx, m_engine, m_server, m_term);
        attendance = store::readAttendance(tx);
        if (!attendance.leader() &&
            std::ranges::count(candidatesIn(attendance), m_engine, &store::Attendant::engine) > 0)
            claim(tx, attendance);
    });
    if (renewed) {
        m_termEnds = termEnds;
        note(city, attendance);
    } else {
        makeDue();
        if (m_termEnds.hasExpired())
            m_token = 0;
    }
    return renewed;
}

void Lease::claim(store::Transaction& tx, store::Attendance& attendance)
{
    if (store::passLease(tx, attendance.lease.token, m_engine))
        attendance.lease = {m_engine, attendance.lease.token + 1};
    else
        store::endStalledTurns(m_connection, tx.city().id, store::patienceOf(tx.settings()));
}

void Lease::note(const City& city, const store::Attendance& attendance)
{
    m_token = attendance.lease.engine == m_engine ? attendance.lease.token : 0;
    const auto* leader = attendance.leader();
    m_next.setRemainingTime(leader ? std::min(m_term / renewalsInTerm, leader->termLeft) : 0ms);

    QStringList others;
    for (const auto& each : attendance.engines) {
        if (each.engine != m_engine)
            others += each.engine;
    }
    m_newcomers = m_newcomers || std::ranges::any_of(others, [&](const QString& engine) {
                      return !m_others.contains(engine);
                  });
    m_others = others;

    m_heir.clear();
    const auto candidates = candidatesIn(attendance);
    if (candidates.empty())
        return;
    const auto& owner = candidates[static_cast<std::size_t>(city.id.value - 1) % candidates.size()];
    // A server that has just started lacks couriers' positions, and one that keeps failing never stays a
    // term.
    if (owner.engine != m_engine && owner.attended >= m_term)
        m_heir = owner.engine;
}

Result<> Lease::prolong(const City& city)
{
    if (m_termEnds.remainingTimeAsDuration() > m_term / 2 || m_termEnds.hasExpired())
        return {};
    m_termEnds.setRemainingTime(m_term);
    return writeBriefly(m_connection, city,
                        [&](store::Transaction& tx) { store::attend(tx, m_engine, m_server, m_term); });
}

Result<> Lease::handOver(const City& city)
{
    // Whatever comes of it, the next renewal finds out.
    makeDue();
    const auto token = std::exchange(m_token, 0);
    return writeBriefly(m_connection, city,
                        [&](store::Transaction& tx) { store::passLease(tx, token, m_heir); });
}

Result<> Lease::leave(const City& city)
{
    m_token = 0;
    return writeBriefly(m_connection, city, [&](store::Transaction& tx) { store::leave(tx, m_engine); });
}

} // namespace tiffin::service
