#include "service/door.h"

#include "core/language.h"
#include "orders/search.h"
#include "printing/following.h"
#include "protocol/json.h"
#include "protocol/validation.h"
#include "reports/recording.h"
#include "service/lease.h"
#include "service/public_log.h"
#include "store/event_log.h"
#include "store/requests.h"
#include "store/turns.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QtEndian>

namespace tiffin::service {
namespace {

struct DoorText {
    Q_DECLARE_TR_FUNCTIONS(Door)
};

constexpr qsizetype longestKey = 255;
constexpr int attempts = 5;

std::int64_t fingerprintOf(const Request& request)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArrayView(request.type->info.name));
    hash.addData(QByteArrayView(nameOf(request.actor.role)));
    // A quick hash of a password would be a weak place to guess it from.
    if (!request.type->info.traits.secret)
        hash.addData(request.type->body.encode(request.body));
    return qFromBigEndian<qint64>(hash.resultView().data());
}

AnyReply firstReply(const Request& request, const store::StoredReply& kept, Currency currency)
{
    if (kept.fingerprint != fingerprintOf(request))
        return Error{ErrorCode::KeyReused, DoorText::tr("That key was already used for another request.")};
    if (!kept.refused && request.type->info.traits.secret)
        return Error{ErrorCode::Conflict,
                     DoorText::tr("That was done already, and its secret is shown only once.")};
    if (!kept.refused)
        return request.type->reply.decode(kept.json, currency);
    auto refusal = json::decode<Error>(kept.json, currency);
    return refusal ? *refusal : refusal.error();
}

QByteArray replyToKeep(const Request& request, const AnyReply& reply)
{
    if (!reply)
        return json::encode(reply.error());
    return request.type->info.traits.secret ? "{}" : request.type->reply.encode(*reply);
}

template <class Item>
void moveAllTo(std::vector<Item>& target, std::vector<Item>& items)
{
    std::ranges::move(items, std::back_inserter(target));
}

/// The commands that come after an event go by the settings that it leaves.
void follow(City& city, const Event& event)
{
    event.forEachPut<City>([&](const City& changed) { city = changed; });
}

} // namespace

Result<> Door::admit(const Request& request, const City& city) const
{
    const SpokenIn senders(request.language);
    const auto& info = request.type->info;
    const auto name = QLatin1String(info.name.data(), static_cast<qsizetype>(info.name.size()));
    if (!info.roles.has(request.actor.role)) {
        return Error{ErrorCode::Forbidden,
                     DoorText::tr("The role %1 may not send %2.")
                         .arg(QString::fromStdString(nameOf(request.actor.role)), name)};
    }
    if (!m_handlers.find(*request.type))
        return Error{ErrorCode::NotFound, DoorText::tr("This engine does not know %1.").arg(name)};
    if (!info.isQuery() && (request.id.isEmpty() || request.id.size() > longestKey))
        return Error{ErrorCode::Invalid, DoorText::tr("A command needs a key of 1 to 255 characters.")};
    if (Validator validator(city.currency); !validator.check(request.id) || !validator.check(request.actor))
        return validator.error();
    return request.type->validate(request.body, city.currency);
}

AnyReply Door::ask(const Request& query, const City& city, Time now)
{
    TIFFIN_TRY(admit(query, city));
    AnyReply reply;
    TIFFIN_TRY(store::transact(m_connection, store::Access::Read, [&] {
        const SpokenIn senders(query.language);
        store::Transaction tx(m_connection, city, now, query.actor);
        reply = (*m_handlers.find(*query.type))(tx, query.body);
    }));
    return reply;
}

// Trying again is safe even after a commit whose answer was lost, since the commands' keys went with it.
Door::Outcome Door::run(std::span<const Request> commands, const City& city, Time now, const Lease* lease)
{
    using Cause = store::StoreError::Cause;
    if (commands.empty())
        return {};
    for (int attempt = 1;; ++attempt) {
        bool begun = false;
        try {
            auto present = begin(city, commands.size() > 1 || attempt > 1, attempt);
            begun = true;
            return commit(commands, std::move(present), now, lease);
        } catch (const store::StoreError& error) {
            m_connection.rollback();
            const bool lost = error.cause() == Cause::Lost;
            if (begun && !lost && commands.size() > 1)
                return runEach(commands, city, now, lease);
            if (!lost && error.cause() != Cause::Contention && error.cause() != Cause::Constraint)
                return recall(commands, city, error);
            // Unless another server is in the way, the database is locked or gone and would only be waited
            // for again.
            const bool heldUp = !begun && error.cause() == Cause::Contention && m_connection.session();
            const bool again = heldUp || (begun && (lost || error.cause() == Cause::Contention));
            if (!again || attempt == attempts)
                return giveUp(commands, error);
            if (heldUp)
                clearTheWay(city);
        }
    }
}

/// Returns the city as it is now, which another server may have changed since this one's view of it.
///
/// Commands that share a commit take their locks in no order, so they have the city alone.
City Door::begin(const City& city, bool alone, int attempt)
{
    m_connection.begin(store::Access::Write);
    if (!m_connection.session())
        return city;
    store::takeTurn(m_connection, city.id, alone ? store::Turn::Alone : store::Turn::Shared,
                    store::patienceOf(city.settings));
    // A command that was timed out twice may simply be a long one. Whoever waits for it can still end it.
    if (attempt > 2)
        store::limitIdleness(m_connection, 1min);
    return store::Transaction(m_connection, city).get<City>(city.id);
}

void Door::clearTheWay(const City& city)
{
    // If this fails, so will the next attempt, and that is told.
    std::ignore = store::transact(m_connection, store::Access::Read, [&] {
        store::endStalledTurns(m_connection, city.id, store::patienceOf(city.settings));
    });
}

/// What a server's locks held up is worth sending again.
Door::Outcome Door::giveUp(std::span<const Request> commands, const store::StoreError& error) const
{
    const bool heldUp = error.cause() == store::StoreError::Cause::Contention && m_connection.session();
    const auto wordedIn = [&](const QString& language) {
        const SpokenIn spoken(language);
        auto failure = error.toError();
        failure.code = heldUp ? ErrorCode::Unreachable : failure.code;
        return failure;
    };
    Outcome outcome{.failure = wordedIn({})};
    for (const auto& command : commands)
        outcome.replies.emplace_back(wordedIn(command.language));
    return outcome;
}

/// A repeat does its work again before its key is seen. If the database fails that work, as when its disk is
/// full, the sender must not be told that what was done has failed.
Door::Outcome Door::recall(std::span<const Request> commands, const City& city,
                           const store::StoreError& error)
{
    auto outcome = giveUp(commands, error);
    auto reply = outcome.replies.begin();
    const auto read = store::transact(m_connection, store::Access::Read, [&] {
        for (const auto& command : commands) {
            const SpokenIn senders(command.language);
            store::Transaction tx(m_connection, city, {}, command.actor);
            if (const auto kept = store::findReply(tx, command.id))
                *reply = firstReply(command, *kept, city.currency);
            ++reply;
        }
    });
    if (!read && read.error().code == ErrorCode::Unreachable) {
        std::fill(reply, outcome.replies.end(), AnyReply(read.error()));
        outcome.failure = read.error();
    }
    return outcome;
}

// Alone, a command holds few locks, and one that the database cannot take does not fail the others.
Door::Outcome Door::runEach(std::span<const Request> commands, const City& city, Time now, const Lease* lease)
{
    Outcome all;
    auto present = city;
    for (const auto& command : commands) {
        auto one = run({&command, 1}, present, now, lease);
        for (const auto& event : one.events)
            follow(present, event);
        moveAllTo(all.replies, one.replies);
        moveAllTo(all.events, one.events);
        if (one.failure)
            all.failure = std::move(one.failure);
    }
    return all;
}

Door::Outcome Door::commit(std::span<const Request> commands, City city, Time now, const Lease* lease)
{
    const auto isPlanners = [](const Request& command) { return command.actor.role == Role::Planner; };
    store::Transaction whole(m_connection, city, now);
    const bool deposed = lease && std::ranges::any_of(commands, isPlanners) && !lease->fence(whole);

    Outcome outcome;
    outcome.replies.reserve(commands.size());
    outcome.events.reserve(commands.size());
    for (const auto& command : commands) {
        if (const auto admitted = admit(command, city); !admitted) {
            outcome.replies.emplace_back(admitted.error());
            continue;
        }
        if (deposed && isPlanners(command)) {
            outcome.replies.emplace_back(
                Error{ErrorCode::Stale, DoorText::tr("Another server plans for this city now.")});
            continue;
        }
        const SpokenIn senders(command.language);
        const auto eventsBefore = outcome.events.size();
        store::Transaction tx(m_connection, city, now, command.actor);
        m_connection.post("SAVEPOINT command");
        outcome.replies.push_back(runOnce(command, tx, outcome.events));
        m_connection.post("RELEASE command");
        if (outcome.events.size() > eventsBefore)
            follow(city, outcome.events.back());
    }
    store::appendEvents(whole, outcome.events);
    extendTrail(whole, outcome.events);
    m_connection.commit();
    return outcome;
}

// The key is written after the work, so that a command that is no repeat costs one statement more and not
// two.
AnyReply Door::runOnce(const Request& command, store::Transaction& tx, std::vector<Event>& events)
{
    const auto fingerprint = fingerprintOf(command);
    AnyReply reply;
    const auto keep = [&] {
        if (!reply)
            m_connection.post("ROLLBACK TO command");
        return store::keepReply(tx, command.id, {fingerprint, !reply, replyToKeep(command, reply)});
    };
    bool fresh = false;
    try {
        reply = handle(command, tx);
        // The handler's last writes go to a server together with this one, and may be refused only now.
        fresh = keep();
    } catch (const store::StoreError& error) {
        if (error.cause() != store::StoreError::Cause::Constraint)
            throw;
        reply = error.toError();
        fresh = keep();
    }
    if (fresh) {
        if (!reply)
            reports::noteRefusal(tx, command, reply.error());
        if (auto changes = tx.takeChanges(); reply && !changes.empty()) {
            events.push_back({tx.city().id, 0, tx.now(), command.actor, command.id,
                              std::string(command.type->info.name), Event::currentFormat,
                              std::move(changes)});
        }
        return reply;
    }

    m_connection.post("ROLLBACK TO command");
    const auto kept = store::findReply(tx, command.id);
    if (!kept)
        throw store::StoreError(store::StoreError::Cause::Contention, "a key expired meanwhile");
    return firstReply(command, *kept, tx.city().currency);
}

AnyReply Door::handle(const Request& command, store::Transaction& tx)
{
    auto reply = (*m_handlers.find(*command.type))(tx, command.body);
    if (reply) {
        const SpokenIn own({});
        orders::indexChanges(tx);
        printing::followChanges(tx);
        reports::followChanges(tx);
    }
    return reply;
}

} // namespace tiffin::service
