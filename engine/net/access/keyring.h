#pragma once

#include "client/client.h"
#include "net/http/rate_limiter.h"
#include "protocol/credentials.h"

#include <map>
#include <set>

namespace tiffin::net::access {

/// What a key opens.
struct Grant {
    Client* city = nullptr;
    Caller caller;
    KeyId keyId;
};

/// The key in an Authorization header. Empty if it is not a bearer's.
QByteArray bearerKey(const QByteArray& authorization);

/// The hashes of every city's keys. It follows the accounts' events, whichever process wrote them, and
/// belongs to the thread of the cities' clients, which must outlive it.
class Keyring : public QObject {
    Q_OBJECT

public:
    /// How long to tell an address to wait that has sent too many wrong keys.
    static constexpr Seconds pause = 5s;

    explicit Keyring(const std::vector<Client*>& cities);
    void add(Client& city);

    /// The quick way, for a key that is known and whose account has not just changed.
    std::optional<Grant> find(const QByteArray& key) const;
    /// Calls `done` at once if `find` would do, and otherwise once the city has been asked. A wrong key is
    /// Unauthenticated, or RateLimited after many from its address. A right one passes from any address.
    void resolve(const QByteArray& key, const QByteArray& address, std::function<void(Result<Grant>)> done);

    /// Whether the key still opens all that it did.
    bool holds(const Grant& grant) const;

signals:
    /// Some of this account's grants may hold no longer.
    void accountChanged(tiffin::Client* city, tiffin::AccountId account);

private:
    struct Ring {
        Client* city = nullptr;
        std::map<AccountId, KeyHolder> holders;
        QHash<QByteArray, std::pair<AccountId, KeyId>> keys;
        /// A read may bring one of these back after its event.
        std::set<AccountId> removed;
        /// Reads under way, until which the ring may lack keys.
        int reading = 0;
    };

    /// The city that is known to have the key, or else the one that it names.
    CityId cityFor(const QByteArray& key, const QByteArray& hash) const;
    /// The grant as the ring has it, even if a read is about to change that.
    static std::optional<Grant> lookUp(const Ring& ring, const QByteArray& hash);
    static void drop(Ring& ring, AccountId account);
    void follow(Ring& ring, const Event& event);
    void read(Ring& ring, std::optional<AccountId> account);
    void take(Ring& ring, KeyHolder holder);
    void dismiss(Ring& ring, std::optional<AccountId> account, const std::set<AccountId>& but = {});

    std::map<CityId, Ring> m_rings;
    http::RateLimiter m_misses;
};

/// What guesses are counted by: an IPv4 address, or the network of an IPv6 one, whose holder has billions.
QByteArray sourceOf(const QByteArray& address);

} // namespace tiffin::net::access
