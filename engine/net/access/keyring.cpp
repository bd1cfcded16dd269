#include "net/access/keyring.h"

#include "net/http/language.h"

#include <QCoreApplication>
#include <QHostAddress>
#include <QTimer>

namespace tiffin::net::access {
namespace {

struct KeyringText {
    Q_DECLARE_TR_FUNCTIONS(Keyring)
};

constexpr http::Allowance wrongKeys{1 / toSeconds(Keyring::pause), 30};

Error wrongKey(bool tooMany)
{
    if (tooMany)
        return {ErrorCode::RateLimited, KeyringText::tr("Too many wrong keys have come from this address.")};
    return {ErrorCode::Unauthenticated,
            KeyringText::tr("That key is not known here. It may have been revoked.")};
}

const Account* liveAccount(const Client& city, AccountId id)
{
    return city.view().rows<Account>().find(id);
}

} // namespace

QByteArray bearerKey(const QByteArray& authorization)
{
    constexpr QByteArrayView scheme = "bearer ";
    const bool bearer = QByteArrayView(authorization)
                            .first(std::min(scheme.size(), authorization.size()))
                            .compare(scheme, Qt::CaseInsensitive) == 0;
    return bearer ? authorization.mid(scheme.size()).trimmed() : QByteArray();
}

QByteArray sourceOf(const QByteArray& address)
{
    const QHostAddress host(QString::fromLatin1(address));
    bool ipv4 = false;
    if (const auto number = host.toIPv4Address(&ipv4); ipv4)
        return QHostAddress(number).toString().toLatin1();
    return host.isNull() ? address : QByteArrayView(host.toIPv6Address().c, 8).toByteArray().toHex();
}

Keyring::Keyring(const std::vector<Client*>& cities) : m_misses(wrongKeys)
{
    for (auto* city : cities)
        add(*city);
}

void Keyring::add(Client& city)
{
    auto& ring = m_rings[city.view().city().id];
    ring.city = &city;
    connect(&city, &Client::eventApplied, this, [this, &ring](const Event& event) { follow(ring, event); });
    connect(&city, &Client::viewReset, this, [this, &ring] { read(ring, std::nullopt); });
    read(ring, std::nullopt);
}

// A city that took a new id on joining this workspace has keys that still name its old one.
CityId Keyring::cityFor(const QByteArray& key, const QByteArray& hash) const
{
    const auto named = cityOfKey(key).value_or(CityId());
    if (const auto ring = m_rings.find(named); ring != m_rings.end() && ring->second.keys.contains(hash))
        return named;
    const auto holding =
        std::ranges::find_if(m_rings, [&](const auto& ring) { return ring.second.keys.contains(hash); });
    return holding == m_rings.end() ? named : holding->first;
}

std::optional<Grant> Keyring::lookUp(const Ring& ring, const QByteArray& hash)
{
    const auto key = ring.keys.find(hash);
    if (key == ring.keys.end())
        return std::nullopt;
    const auto* live = liveAccount(*ring.city, key->first);
    // An account that another process has just made can be read before its event comes.
    const auto& account = live ? *live : ring.holders.at(key->first).account;
    return Grant{ring.city, account.caller(), key->second};
}

std::optional<Grant> Keyring::find(const QByteArray& key) const
{
    const auto hash = keyHash(key);
    const auto ring = m_rings.find(cityFor(key, hash));
    auto grant = ring == m_rings.end() ? std::nullopt : lookUp(ring->second, hash);
    if (!grant)
        return std::nullopt;
    const auto id = grant->caller.accountId;
    const auto* live = liveAccount(*grant->city, id);
    const bool stale = live && live->secretsVersion > ring->second.holders.at(id).account.secretsVersion;
    return stale ? std::nullopt : std::move(grant);
}

void Keyring::resolve(const QByteArray& key, const QByteArray& address,
                      std::function<void(Result<Grant>)> done)
{
    if (auto grant = find(key))
        return done(std::move(*grant));
    if (key.isEmpty())
        return done(Error{ErrorCode::Unauthenticated,
                          KeyringText::tr("This needs a key, sent as Authorization: Bearer KEY.")});

    const auto hash = keyHash(key);
    const auto found = m_rings.find(cityFor(key, hash));
    // A city that does not run refuses by itself, and its keys are no guesses.
    const bool judged = found == m_rings.end() || found->second.city->isConnected();
    const bool tooMany = judged && !m_misses.take(sourceOf(address), m_rings.begin()->second.city->now());
    if (found == m_rings.end() && cityOfKey(key) && !tooMany)
        return done(
            Error{ErrorCode::Unauthenticated, KeyringText::tr("That key's city is not served here.")});
    // A ring at rest has every key whose event has come, so guesses past the limit cost the engine nothing.
    if (found == m_rings.end() || (tooMany && found->second.reading == 0))
        return done(wrongKey(tooMany));

    auto& ring = found->second;
    ring.city->send(Actor::system(), ReadKeyHolders{.keyHash = hash}, this,
                    http::inSameLanguage([this, &ring, hash, tooMany,
                                          done = std::move(done)](Result<std::vector<KeyHolder>> holders) {
                        if (!holders)
                            return done(holders.error());
                        if (holders->empty())
                            return done(wrongKey(tooMany));
                        take(ring, std::move(holders->front()));
                        const auto grant = lookUp(ring, hash);
                        done(grant ? Result<Grant>(*grant) : wrongKey(tooMany));
                    }));
}

bool Keyring::holds(const Grant& grant) const
{
    const auto& ring = m_rings.at(grant.city->view().city().id);
    const auto holder = ring.holders.find(grant.caller.accountId);
    if (holder == ring.holders.end())
        return false;
    const auto key = std::ranges::find(holder->second.keys, grant.keyId, &KeyRecord::id);
    if (key == holder->second.keys.end())
        return false;
    const auto now = lookUp(ring, key->hash)->caller;
    return now.kind == grant.caller.kind && now.restaurantId == grant.caller.restaurantId &&
           now.courierId == grant.caller.courierId && now.allCities == grant.caller.allCities;
}

void Keyring::follow(Ring& ring, const Event& event)
{
    event.forEachRemoval<Account>([&](AccountId id) {
        ring.removed.insert(id);
        dismiss(ring, id);
    });
    event.forEachPut<Account>([&](const Account& account) {
        if (account.removed)
            return;
        const auto holder = ring.holders.find(account.id);
        if (account.secretsVersion >
            (holder == ring.holders.end() ? 0 : holder->second.account.secretsVersion))
            read(ring, account.id);
        emit accountChanged(ring.city, account.id);
    });
}

void Keyring::read(Ring& ring, std::optional<AccountId> account)
{
    ++ring.reading;
    ring.city->send(Actor::system(), ReadKeyHolders{account}, this,
                    [this, &ring, account](Result<std::vector<KeyHolder>> holders) {
                        if (!holders) {
                            // A revoked key must not outlast a failing database.
                            dismiss(ring, account);
                            QTimer::singleShot(1s, this, [this, &ring, account] {
                                --ring.reading;
                                read(ring, account);
                            });
                            return;
                        }
                        --ring.reading;
                        std::set<AccountId> present;
                        for (auto& holder : *holders) {
                            present.insert(holder.account.id);
                            take(ring, std::move(holder));
                        }
                        dismiss(ring, account, present);
                    });
}

void Keyring::take(Ring& ring, KeyHolder holder)
{
    const auto id = holder.account.id;
    const auto known = ring.holders.find(id);
    const bool hadKeys = known != ring.holders.end();
    if (ring.removed.contains(id) ||
        (hadKeys && known->second.account.secretsVersion >= holder.account.secretsVersion))
        return;
    drop(ring, id);
    for (const auto& key : holder.keys)
        ring.keys.insert(key.hash, {id, key.id});
    ring.holders.emplace(id, std::move(holder));
    if (hadKeys)
        emit accountChanged(ring.city, id);
}

void Keyring::dismiss(Ring& ring, std::optional<AccountId> account, const std::set<AccountId>& but)
{
    std::vector<AccountId> gone;
    if (account) {
        gone.push_back(*account);
    } else {
        for (const auto& [id, holder] : ring.holders)
            gone.push_back(id);
    }
    for (const auto id : gone) {
        if (!but.contains(id)) {
            drop(ring, id);
            emit accountChanged(ring.city, id);
        }
    }
}

void Keyring::drop(Ring& ring, AccountId account)
{
    if (const auto holder = ring.holders.extract(account)) {
        for (const auto& key : holder.mapped().keys)
            ring.keys.remove(key.hash);
    }
}

} // namespace tiffin::net::access
