#include "net/api/public_order.h"

#include "net/api/replies.h"
#include "net/api/site.h"
#include "protocol/access.h"

namespace tiffin::net {
namespace {

std::vector<Status> actionsFor(const Call& call, const Order& order)
{
    auto role = call.caller().restaurantId ? Role::Restaurant : Role::Dispatcher;
    if (call.caller().courierId)
        role = Role::Courier;
    const auto wished = call.request().header("tiffin-actor").split(':').first();
    role = enumNamed<Role>(wished.toStdString()).value_or(role);

    auto moves = allowedMoves(call.city().view().transitions(), order, role);
    if (wished.isEmpty()) {
        for (const auto to : allowedMoves(call.city().view().transitions(), order, Role::Restaurant)) {
            if (standsInForRestaurant(call, order.status, to) && std::ranges::count(moves, to) == 0)
                moves.insert(std::ranges::upper_bound(moves, to), to);
        }
    }
    std::erase_if(moves, [&](Status to) {
        return !mayMoveTo(call.caller().kind, to) ||
               (to == Status::PickedUp && order.assignment != Assignment::Assigned);
    });
    return moves;
}

} // namespace

bool maySee(const Caller& caller, const Order& order)
{
    if (caller.courierId)
        return order.courierId == caller.courierId;
    return !caller.restaurantId || order.restaurantId == caller.restaurantId;
}

bool standsInForRestaurant(const Call& call, Status from, Status to)
{
    const auto isMoveOf = [&](Role role) {
        return std::ranges::any_of(call.city().view().transitions(), [&](const Transition& move) {
            return move.fromStatus == from && move.toStatus == to && move.role == role;
        });
    };
    const auto kind = call.caller().kind;
    return (kind == AccountKind::Administrator || kind == AccountKind::Integration) &&
           isMoveOf(Role::Restaurant) && !isMoveOf(Role::Dispatcher);
}

OrderWriter::OrderWriter(Site& site) : QObject(&site) {}

void OrderWriter::prepare(Client& city)
{
    if (m_keys.contains(&city))
        return;
    city.send(Actor::system(), GetTrackingKey{}, this, [this, &city](const Result<TrackingKey>& key) {
        if (key)
            m_keys[&city] = *key;
    });
}

void OrderWriter::read(const Call& call, OrderId order, std::function<void(const OrderRecord&)> done)
{
    prepare(call.city());
    call.send(Actor::administrator(), GetOrder{order}, std::move(done));
}

PublicOrder OrderWriter::publicPartOf(const Call& call, const Order& order, const OrderRecord& record) const
{
    PublicOrder part{.receipt = record.receipt,
                     .placedReceipt = record.placedReceipt,
                     .changes = record.adjustments,
                     .refunded = record.refunded,
                     .actions = actionsFor(call, order)};
    for (const auto& line : record.lines)
        part.lines.push_back(
            {line.lineNumber, line.dishId, line.name, line.options, line.quantity, line.unitPrice});
    std::ranges::copy_if(record.moves, std::back_inserter(part.events),
                         [&](const OrderMove& move) { return move.status <= order.status; });
    if (order.isLive()) {
        const auto* estimate = call.city().feed().estimates.find(order.id);
        part.eta = estimate ? estimate->expectedArrival() : std::optional(order.targetAt);
    }
    const auto key = m_keys.find(&call.city());
    const auto kind = call.caller().kind;
    if (key != m_keys.end() && kind != AccountKind::Courier && kind != AccountKind::KitchenScreen)
        part.trackingUrl = trackingUrl(call.site().publicUrl(), key->second.tokenOf(order.id));
    return part;
}

QByteArray OrderWriter::write(const Call& call, const OrderRecord& record) const
{
    return encodeJoined(record.order, publicPartOf(call, record.order, record));
}

void OrderWriter::answerCommand(const Call& call, const Order& order, int status)
{
    read(call, order.id, [=, this](const OrderRecord& record) {
        auto part = publicPartOf(call, order, record);
        const auto moment =
            json::encode(std::vector<std::int64_t>{call.city().view().city().id.value, order.id.value,
                                                   static_cast<int>(order.status), order.version});
        if (const auto* told = m_toldEtas.object(moment))
            part.eta = *told;
        else if (part.eta)
            m_toldEtas.insert(moment, new Time(*part.eta));
        auto response = http::Response::json(encodeJoined(order, part), status);
        if (status == 201)
            response.headers.emplace_back("Location", "/v1/orders/" + QByteArray::number(order.id.value));
        call.reply(std::move(response));
    });
}

} // namespace tiffin::net
