#include "tests/system/judge.h"

#include "protocol/reviews.h"
#include "protocol/tracking.h"
#include "store/transaction.h"
#include "tests/system/audits.h"
#include "tests/system/broken.h"
#include "tests/system/live_rules.h"
#include "tests/system/rig.h"
#include "tests/system/stock_count.h"

namespace tiffin::test {
namespace {

bool isSecret(const Sent& sent)
{
    return sent.request.type->info.traits.secret;
}

QString wordsOf(const Sent& sent, const AnyReply& reply)
{
    return reply ? QString(sent.request.type->reply.encode(*reply)) : reply.error().message;
}

void checkRepeat(const Sent& sent, const AnyReply& reply)
{
    if (isSecret(sent) && *sent.answer)
        return require(!reply, promise::once, "%1 showed its secret twice", sent.request.id);
    const auto first = wordsOf(sent, *sent.answer);
    const auto again = wordsOf(sent, reply);
    require(first == again, promise::once, "%1 was answered %2 and, when it was repeated, %3",
            sent.request.id, first, again);
}

} // namespace

Judge::Judge(Rig& rig) : m_rig(rig), m_view(rig.view()) {}

void Judge::hear(Sent& sent, const AnyReply& reply, bool storeFailed)
{
    if (sent.answer)
        return checkRepeat(sent, reply);
    sent.answer = reply;
    sent.answeredAt = m_rig.now();
    const auto& request = sent.request;
    require(!reply || request.type->info.roles.has(request.actor.role), promise::confinement,
            "%1 was accepted from a role that may not send it", request.id);
    require(reply || !reply.error().message.startsWith("The database refused"), promise::answers,
            "only a constraint stopped %1. %2", request.id, reply ? QString() : reply.error().message);
    if (reply)
        m_cash.follow(request, *reply);
    // A secret is not kept, so where its commit was reported lost its sender is told only that it was done.
    if (reply || (storeFailed && isSecret(sent)))
        m_heard.push_back(&sent);
}

void Judge::follow(std::span<const Event> events)
{
    for (const auto& event : events) {
        try {
            follow(event);
        } catch (const Broken& broken) {
            throw Broken(broken.promise,
                         QString("after %1 %2, %3").arg(event.kind.c_str(), event.requestId, broken.what()));
        }
    }
    const auto heard = std::exchange(m_heard, {});
    m_rig.read([&](store::Transaction& tx) {
        const auto logged = tx.value<std::int64_t>("SELECT MAX(sequence) FROM events WHERE city_id = :city");
        require(logged == m_view.sequence(), promise::projections,
                "the log ends at event %1, and the engine told of %2", *logged, m_view.sequence());
        auditTouchedRows(tx, events, m_view);
        m_cash.checkChanged(tx);
        // Later commands of the same commit may have written of the customer again.
        if (const auto* erasure =
                heard.empty() ? nullptr : std::any_cast<EraseCustomer>(&heard.back()->request.body))
            auditErasure(tx, erasure->customerId);
    });
}

void Judge::follow(const Event& event)
{
    require(event.sequence == m_view.sequence() + 1, promise::projections, "event %1 came after event %2",
            event.sequence, m_view.sequence());
    Occurrence occurrence{event, m_view};
    if (event.requestId.startsWith(keyStem)) {
        const auto sent =
            std::ranges::find(m_heard, event.requestId, [](const Sent* one) { return one->request.id; });
        require(sent != m_heard.end() && !std::exchange((*sent)->logged, true), promise::once,
                "%1 took effect, though it was refused or had been done before", event.requestId);
        occurrence.request = &(*sent)->request;
        occurrence.reply = *(*sent)->answer ? &**(*sent)->answer : nullptr;
    }
    checkChanges(occurrence);
    checkStock(occurrence, m_orders);
    m_orders.follow(occurrence);
    m_cash.follow(occurrence, m_orders);
    followReviews(occurrence);
    m_view.apply(event);
    checkLiveRows(m_view, m_orders);
}

void Judge::followReviews(const Occurrence& occurrence)
{
    if (const auto* review = occurrence.command<ReviewOrder>()) {
        require(m_ratings.emplace(review->orderId, review->rating).second, promise::once,
                "order %1 has two reviews", review->orderId);
    } else if (const auto* edit = occurrence.command<EditReview>(); edit && edit->rating) {
        m_ratings[edit->orderId] = *edit->rating;
    } else if (const auto* removal = occurrence.command<RemoveReview>()) {
        m_ratings.erase(removal->orderId);
    }
    occurrence.event.forEachPut<Restaurant>([&](const Restaurant& restaurant) {
        int sum = 0;
        for (const auto& [order, rating] : m_ratings)
            sum += m_orders.at(order).order.restaurantId == restaurant.id ? rating : 0;
        require(sum == restaurant.ratingSum, promise::projections,
                "restaurant %1 has ratings of %2, and was given %3", restaurant.id, restaurant.ratingSum,
                sum);
    });
}

void Judge::auditAll()
{
    auditEverything(m_rig, m_view);
}

void Judge::auditTakings(Time from, Time until)
{
    m_cash.checkClosingReports(m_rig, m_orders, from, until);
}

} // namespace tiffin::test
