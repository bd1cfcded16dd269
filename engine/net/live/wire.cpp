#include "net/live/wire.h"

#include "protocol/json.h"

#include <QCoreApplication>

namespace tiffin::net::wire {
namespace {

struct WireText {
    Q_DECLARE_TR_FUNCTIONS(LiveWire)
};

struct OpeningHead {
    std::int64_t sequence = 0;
    Time now;
    Caller caller;
    /// Ahead of the rows, whose amounts are read in it.
    Currency currency;
    std::vector<Transition> transitions;
    TIFFIN_FIELDS(sequence, now, caller, currency, transitions)
};

struct EventHead {
    std::int64_t sequence = 0;
    Time at;
    Actor actor;
    QString requestId;
    QString kind;
    TIFFIN_FIELDS(sequence, at, actor, requestId, kind)
};

void writeChange(QByteArray& out, const LiveRow& changed, bool removed)
{
    out += out.endsWith('[') ? "{\"table\":" : ",{\"table\":";
    std::visit(
        [&]<class Row>(const Row& row) {
            json::writeName(out, Row::table);
            out += removed ? ",\"removed\":" : ",\"row\":";
            if (removed)
                json::write(out, row.id);
            else
                json::write(out, row);
        },
        changed);
    out += '}';
}

template <class Head>
QByteArray beginChanges(const Head& head)
{
    auto out = json::encode(head);
    out.chop(1);
    return out.append(",\"changes\":[");
}

template <std::size_t index = 0>
std::optional<LiveRow> blankRowOf(std::string_view table)
{
    if constexpr (index == std::variant_size_v<LiveRow>)
        return std::nullopt;
    else if (std::variant_alternative_t<index, LiveRow>::table == table)
        return LiveRow(std::in_place_index<index>);
    else
        return blankRowOf<index + 1>(table);
}

Result<std::vector<Change>> readChanges(const QJsonValue& message, Currency currency)
{
    std::vector<Change> changes;
    json::Reader reader(currency);
    for (const auto& item : message["changes"].toArray()) {
        const auto entry = item.toObject();
        auto blank = blankRowOf(entry["table"].toString().toStdString());
        if (!blank)
            continue;
        const bool removed = entry.contains("removed");
        const auto read = [&](auto& row) {
            return removed ? reader.read(entry["removed"], row.id) : reader.read(entry["row"], row);
        };
        if (!std::visit(read, *blank))
            return reader.error();
        changes.push_back({std::move(*blank), removed});
    }
    return changes;
}

template <Record Value>
bool isSame(const Value& first, const Value& second)
{
    if constexpr (std::is_same_v<Value, Fix>)
        return first.takenAt == second.takenAt && first.location == second.location;
    else
        return std::tie(first.readyAt, first.courierAt, first.pickupAt, first.arrivalAt, first.attention,
                        first.stalled) == std::tie(second.readyAt, second.courierAt, second.pickupAt,
                                                   second.arrivalAt, second.attention, second.stalled);
}

template <class Key, class Value>
void compare(const IdMap<Key, Value>& before, const IdMap<Key, Value>& after, Key Value::* key,
             std::vector<Value>& changed, std::vector<Key>& lost)
{
    for (const auto& value : after) {
        if (const auto* old = before.find(value.*key); !old || !isSame(*old, value))
            changed.push_back(value);
    }
    for (const auto& old : before) {
        if (!after.contains(old.*key))
            lost.push_back(old.*key);
    }
}

} // namespace

QByteArray encode(const LiveRow& row)
{
    return std::visit([](const auto& value) { return json::encode(value); }, row);
}

QByteArray encode(const Opening& opening)
{
    OpeningHead head{
        opening.snapshot.sequence, opening.now, opening.caller, {}, opening.snapshot.transitions};
    for (const auto& row : opening.snapshot.rows) {
        if (const auto* city = std::get_if<City>(&row))
            head.currency = city->currency;
    }
    auto out = beginChanges(head);
    for (const auto& row : opening.snapshot.rows)
        writeChange(out, row, false);
    return out.append("]}");
}

QByteArray encode(const Event& event, const std::vector<Change>& changes)
{
    auto out = beginChanges(EventHead{event.sequence, event.at, event.actor, event.requestId,
                                      QString::fromStdString(event.kind)});
    for (const auto& change : changes)
        writeChange(out, change.row, change.removed);
    return out.append("]}");
}

QByteArray encode(const FeedNews& news)
{
    return json::encode(news);
}

Result<Opening> decodeOpening(const QByteArray& text)
{
    const auto message = json::parse(text);
    TIFFIN_TRY(message);
    auto head = json::decode<OpeningHead>(*message, {});
    TIFFIN_TRY(head);
    auto changes = readChanges(*message, head->currency);
    TIFFIN_TRY(changes);
    Opening opening{head->now, head->caller, {head->sequence, std::move(head->transitions)}};
    for (auto& change : *changes)
        opening.snapshot.rows.push_back(std::move(change.row));
    if (std::ranges::none_of(opening.snapshot.rows,
                             [](const LiveRow& row) { return std::holds_alternative<City>(row); }))
        return Error{ErrorCode::Invalid, WireText::tr("The server named no city.")};
    return opening;
}

Result<Event> decodeEvent(const QByteArray& text, const City& city)
{
    const auto message = json::parse(text);
    TIFFIN_TRY(message);
    const auto head = json::decode<EventHead>(*message, city.currency);
    TIFFIN_TRY(head);
    auto changes = readChanges(*message, city.currency);
    TIFFIN_TRY(changes);
    return Event{city.id,
                 head->sequence,
                 head->at,
                 head->actor,
                 head->requestId,
                 head->kind.toStdString(),
                 Event::currentFormat,
                 std::move(*changes)};
}

Result<FeedNews> decodeFeed(const QByteArray& text)
{
    return json::decode<FeedNews>(text, {});
}

FeedNews wholeOf(const Feed& feed)
{
    return {.at = feed.at,
            .positions = {feed.positions.begin(), feed.positions.end()},
            .estimates = {feed.estimates.begin(), feed.estimates.end()},
            .obstacle = feed.obstacle};
}

FeedNews differenceOf(const Feed& before, const Feed& after)
{
    FeedNews news{.at = after.at, .whole = false, .obstacle = after.obstacle};
    compare(before.positions, after.positions, &Fix::courierId, news.positions, news.lostPositions);
    compare(before.estimates, after.estimates, &Estimate::orderId, news.estimates, news.lostEstimates);
    return news;
}

void apply(const FeedNews& news, Feed& feed)
{
    if (news.whole)
        feed = {};
    feed.at = news.at;
    feed.obstacle = news.obstacle;
    for (const auto& fix : news.positions)
        feed.positions[fix.courierId] = fix;
    for (const auto& estimate : news.estimates)
        feed.estimates[estimate.orderId] = estimate;
    for (const auto courier : news.lostPositions)
        feed.positions.erase(courier);
    for (const auto order : news.lostEstimates)
        feed.estimates.erase(order);
}

} // namespace tiffin::net::wire
