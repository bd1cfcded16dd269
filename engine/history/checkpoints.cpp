#include "history/checkpoints.h"

#include "store/event_log.h"

namespace tiffin::history {
namespace {

/// A small city would otherwise be written whole every time.
constexpr std::int64_t shortestChainRows = 5000;
/// Beyond this, another engine is writing the checkpoints, or a whole one is as good.
constexpr std::int64_t mostChangesNoted = 100'000;

std::int64_t rowCountOf(const LiveView& view)
{
    std::int64_t count = 0;
    forEachRowType(
        [&]<class Row>(const Row&) { count += static_cast<std::int64_t>(view.rows<Row>().size()); });
    return count;
}

std::optional<std::int64_t> wholeCheckpointBy(store::Transaction& tx, std::int64_t sequence)
{
    return tx.value<std::int64_t>(
        "SELECT sequence FROM checkpoints WHERE city_id = :city AND follows IS NULL "
        "AND sequence <= ? ORDER BY sequence DESC LIMIT 1",
        sequence);
}

QByteArray packedIn(const store::Cursor& row, int column)
{
    const auto text = row.text(column);
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())));
}

} // namespace

void Checkpointer::note(const Event& event)
{
    m_latest = std::max(m_latest, event.at);
    if (!m_chain)
        return;
    m_touched.note(event);
    m_changes += std::ssize(event.changes);
    if (m_changes > mostChangesNoted) {
        m_chain.reset();
        m_touched = {};
        m_changes = 0;
    }
}

/// Takes up the chain that another engine, or an earlier run, has left.
void Checkpointer::resume(store::Transaction& tx, const LiveView& view)
{
    m_latest = tx.value<Time>("SELECT at FROM events WHERE city_id = :city AND sequence = ?", view.sequence())
                   .value_or(tx.now());
    const auto base = wholeCheckpointBy(tx, view.sequence());
    if (!base)
        return;
    Chain chain{*base};
    tx.forEach(
        "SELECT sequence, at, row_count FROM checkpoints WHERE city_id = :city AND sequence >= ? "
        "AND sequence <= ? ORDER BY sequence",
        [&](const store::Cursor& row) {
            chain = {row.integer(0), row.integer(0) == *base ? 0 : chain.rows + row.integer(2)};
            m_latest = std::max(m_latest, store::fromColumn<Time>(row, 1));
        },
        *base, view.sequence());
    const auto missed = view.sequence() - chain.sequence;
    if (missed > changesBetween)
        return;
    m_chain = chain;
    for (const auto& event : store::readEvents(tx, chain.sequence, static_cast<int>(missed)))
        note(event);
}

void Checkpointer::write(store::Transaction& tx, const LiveView& view)
{
    if (!m_chain)
        resume(tx, view);
    if (!isDue())
        return;
    const auto cityRows = rowCountOf(view);
    const auto chainRows = m_chain ? m_chain->rows + m_touched.count() : 0;
    const bool whole = !m_chain || chainRows > std::max(cityRows / 2, shortestChainRows);
    const auto pack = [&](RowPart part) {
        return (whole ? packRows(view, part) : packRows(view, part, m_touched)).toBase64();
    };
    // Whoever wrote a checkpoint, it stands for the same rows, so the first one stays.
    tx.execute("INSERT INTO checkpoints (city_id, sequence, at, follows, row_count, erasable_ids, content) "
               "VALUES (:city, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
               view.sequence(), m_latest, whole ? std::nullopt : std::optional(m_chain->sequence),
               whole ? cityRows : m_touched.count(), pack(RowPart::ErasableIds), pack(RowPart::Lasting));
    m_chain = {view.sequence(), whole ? 0 : chainRows};
    m_touched = {};
    m_changes = 0;
}

std::optional<Time> earliestMoment(store::Transaction& tx)
{
    return tx.value<Time>("SELECT at FROM checkpoints WHERE city_id = :city ORDER BY sequence LIMIT 1");
}

std::int64_t sequenceAt(store::Transaction& tx, Time at)
{
    const auto checkpoint = tx.value<std::int64_t>("SELECT sequence FROM checkpoints WHERE city_id = :city "
                                                   "AND at <= ? ORDER BY at DESC, sequence DESC LIMIT 1",
                                                   at);
    const auto later = tx.value<std::int64_t>("SELECT sequence FROM events WHERE city_id = :city AND "
                                              "sequence > ? AND at > ? ORDER BY sequence LIMIT 1",
                                              checkpoint.value_or(0), at);
    if (later)
        return *later - 1;
    return tx
        .value<std::int64_t>(
            "SELECT sequence FROM events WHERE city_id = :city ORDER BY sequence DESC LIMIT 1")
        .value_or(0);
}

std::optional<CheckpointChain> chainTo(store::Transaction& tx, std::int64_t sequence,
                                       std::optional<std::int64_t> heldBase)
{
    const auto base = wholeCheckpointBy(tx, sequence);
    if (!base)
        return std::nullopt;
    CheckpointChain chain{*base, *base};
    tx.forEach(
        "SELECT sequence, COALESCE(follows, 0), erasable_ids, CASE WHEN sequence = ? THEN '' ELSE content "
        "END "
        "FROM checkpoints WHERE city_id = :city AND sequence >= ? AND sequence <= ? ORDER BY sequence",
        [&](const store::Cursor& row) {
            // One that follows an earlier checkpoint than the last holds all that is needed, and more.
            if (row.integer(1) > chain.sequence)
                return;
            chain.sequence = row.integer(0);
            chain.erasableIds.push_back(packedIn(row, 2));
            chain.rows.push_back(packedIn(row, 3));
        },
        heldBase == base ? *base : -1, *base, sequence);
    return chain;
}

} // namespace tiffin::history
