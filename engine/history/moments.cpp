#include "history/moments.h"

#include "client/past_city.h"
#include "history/checkpoints.h"
#include "history/trails.h"
#include "store/event_log.h"

#include <QCoreApplication>

namespace tiffin::history {
namespace {

struct MomentText {
    Q_DECLARE_TR_FUNCTIONS(Moments)
};

/// Up to so many events, leading the sender's view on is quicker than starting from a checkpoint.
constexpr std::int64_t mostEventsOnward = 1000;

/// An erasable row is read as it is now. This takes off what is only ever written as it leaves the view.
template <class Row>
void undoEnding(Row& row)
{
    if constexpr (std::is_same_v<Row, OrderDetails>)
        row.endNote.clear();
    else if constexpr (std::is_same_v<Row, CourierMessage>)
        row.readAt.reset();
}

/// Fills the rows that the view has only the ids of. Live ids sit close together, so it reads them in runs.
template <class Row>
void fillErasable(store::Transaction& tx, LiveView& view)
{
    constexpr std::int64_t widestGap = 4;
    std::vector<std::pair<std::int64_t, std::int64_t>> runs;
    for (const auto& row : view.rows<Row>()) {
        if (runs.empty() || row.id.value - runs.back().second > widestGap)
            runs.emplace_back(row.id.value, row.id.value);
        runs.back().second = row.id.value;
    }
    for (const auto& [first, last] : runs) {
        for (auto& row : tx.select<Row>("id >= ? AND id <= ?", first, last)) {
            undoEnding(row);
            if (view.rows<Row>().contains(row.id))
                view.put(std::move(row));
        }
    }
}

Result<QByteArray> erasableRowsOf(store::Transaction& tx, const CheckpointChain& chain)
{
    LiveView view;
    for (const auto& ids : chain.erasableIds)
        TIFFIN_TRY(unpackRows(ids, tx.city().currency, view));
    forEachRowType([&]<class Row>(const Row&) {
        if constexpr (ErasableRow<Row>)
            fillErasable<Row>(tx, view);
    });
    return packRows(view, RowPart::Erasable);
}

QByteArray eventsBetween(store::Transaction& tx, std::int64_t after, std::int64_t last)
{
    auto events = store::readEvents(tx, after, static_cast<int>(last - after));
    for (auto& event : events) {
        for (auto& change : event.changes)
            std::visit([](auto& row) { undoEnding(row); }, change.row);
    }
    return packEvents(events);
}

/// Decisions are numbered as they are made, so a binary search needs no index on their times.
DecisionId lastDecisionBy(store::Transaction& tx, Time at)
{
    std::int64_t made = 0;
    auto atMost =
        tx.value<std::int64_t>("SELECT id FROM decisions WHERE city_id = :city ORDER BY id DESC LIMIT 1")
            .value_or(0);
    while (made < atMost) {
        const auto middle = (made + atMost + 1) / 2;
        if (tx.value<Time>("SELECT at FROM decisions WHERE city_id = :city AND id >= ? ORDER BY id LIMIT 1",
                           middle) <= at)
            made = middle;
        else
            atMost = middle - 1;
    }
    return {made};
}

Error nothingOnRecord()
{
    return {ErrorCode::NotFound, MomentText::tr("Nothing of this city's past is on record yet.")};
}

} // namespace

Result<Moment> getMoment(store::Transaction& tx, const GetMoment& query)
{
    const auto earliest = earliestMoment(tx);
    if (!earliest)
        return nothingOnRecord();
    Moment moment{.at = std::max(*earliest, std::min(query.at, tx.now())),
                  .earliest = *earliest,
                  .cityId = tx.city().id};
    const auto sequence = sequenceAt(tx, moment.at);
    if (query.shownSequence && *query.shownSequence <= sequence &&
        *query.shownSequence >= std::max<std::int64_t>(0, sequence - mostEventsOnward)) {
        moment.rowsSequence = *query.shownSequence;
    } else {
        const auto chain = chainTo(tx, sequence, query.heldBase);
        if (!chain)
            return nothingOnRecord();
        const auto erasable = erasableRowsOf(tx, *chain);
        TIFFIN_TRY(erasable);
        moment.base = chain->base;
        moment.baseRows = chain->rows.front();
        moment.laterRows.assign(chain->rows.begin() + 1, chain->rows.end());
        moment.laterRows.push_back(*erasable);
        moment.rowsSequence = chain->sequence;
    }
    moment.events = eventsBetween(tx, moment.rowsSequence, sequence);
    moment.frameAt = frameTimeBy(tx, moment.at);
    if (moment.frameAt && moment.frameAt != query.heldFrame)
        moment.frame = packedFrameAt(tx, *moment.frameAt);
    moment.lastDecision = lastDecisionBy(tx, moment.at);
    return moment;
}

Result<LiveView> viewAt(store::Transaction& tx, Time at)
{
    const auto moment = getMoment(tx, {at});
    TIFFIN_TRY(moment);
    PastCity past(tx.city().currency, tx.select<Transition>("TRUE ORDER BY from_status, to_status, role"));
    TIFFIN_TRY(past.take(*moment));
    return past.view();
}

} // namespace tiffin::history
