#include "service/door.h"

#include "orders/search.h"
#include "printing/following.h"
#include "protocol/json.h"
#include "protocol/validation.h"
#include "service/public_log.h"
#include "store/event_log.h"
#include "store/requests.h"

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

} // namespace

Result<> Door::admit(const Request& request, const City& city) const
{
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
        store::Transaction tx(m_connection, city, now, query.actor);
        reply = (*m_handlers.find(*query.type))(tx, query.body);
    }));
    return reply;
}

Door::Outcome Door::run(std::span<const Request> commands, const City& city, Time now)
{
    if (commands.empty())
        return {};
    for (int attempt = 1;; ++attempt) {
        bool begun = false;
        try {
            m_connection.begin(store::Access::Write);
            begun = true;
            return commit(commands, city, now);
        } catch (const store::StoreError& error) {
            m_connection.rollback();
            // The database is locked or gone, and each command would only wait as long again.
            if (!begun)
                return {std::vector<AnyReply>(commands.size(), error.toError())};
            if (commands.size() > 1)
                break;
            if (error.cause() != store::StoreError::Cause::Contention || attempt == attempts)
                return {{error.toError()}};
        }
    }

    // Alone, a command holds few locks, and one that the database cannot take does not fail the others.
    Outcome all;
    for (const auto& command : commands) {
        auto one = run({&command, 1}, city, now);
        moveAllTo(all.replies, one.replies);
        moveAllTo(all.events, one.events);
    }
    return all;
}

Door::Outcome Door::commit(std::span<const Request> commands, City city, Time now)
{
    Outcome outcome;
    outcome.replies.reserve(commands.size());
    outcome.events.reserve(commands.size());
    for (const auto& command : commands) {
        if (const auto admitted = admit(command, city); !admitted) {
            outcome.replies.emplace_back(admitted.error());
            continue;
        }
        const auto eventsBefore = outcome.events.size();
        store::Transaction tx(m_connection, city, now, command.actor);
        m_connection.run("SAVEPOINT command");
        outcome.replies.push_back(runOnce(command, tx, outcome.events));
        m_connection.run("RELEASE command");
        if (outcome.events.size() > eventsBefore)
            outcome.events.back().forEachPut<City>([&](const City& changed) { city = changed; });
    }
    store::Transaction tx(m_connection, city, now);
    store::appendEvents(tx, outcome.events);
    extendTrail(tx, outcome.events);
    m_connection.commit();
    return outcome;
}

// The key is written after the work, so that a command that is no repeat costs one statement more and not
// two.
AnyReply Door::runOnce(const Request& command, store::Transaction& tx, std::vector<Event>& events)
{
    auto reply = handle(command, tx);
    if (!reply)
        m_connection.run("ROLLBACK TO command");

    const store::StoredReply fresh{fingerprintOf(command), !reply, replyToKeep(command, reply)};
    if (store::keepReply(tx, command.id, fresh)) {
        if (auto changes = tx.takeChanges(); reply && !changes.empty()) {
            events.push_back({tx.city().id, 0, tx.now(), command.actor, command.id,
                              std::string(command.type->info.name), Event::currentFormat,
                              std::move(changes)});
        }
        return reply;
    }

    m_connection.run("ROLLBACK TO command");
    const auto kept = store::findReply(tx, command.id);
    if (!kept)
        throw store::StoreError(store::StoreError::Cause::Contention, "a key expired meanwhile");
    if (kept->fingerprint != fresh.fingerprint)
        return Error{ErrorCode::KeyReused, DoorText::tr("That key was already used for another request.")};
    return firstReply(command, *kept, tx.city().currency);
}

AnyReply Door::handle(const Request& command, store::Transaction& tx)
{
    try {
        auto reply = (*m_handlers.find(*command.type))(tx, command.body);
        if (reply) {
            orders::indexChanges(tx);
            printing::followChanges(tx);
        }
        return reply;
    } catch (const store::StoreError& error) {
        if (error.cause() != store::StoreError::Cause::Constraint)
            throw;
        return error.toError();
    }
}

} // namespace tiffin::service
