#pragma once

#include "net/access/guesses.h"
#include "net/access/password_worker.h"
#include "net/api/site.h"

namespace tiffin::net::access {

/// The account as the cause of what the server does for it: signing it in or out.
Actor onBehalfOf(const Caller& caller);

/// Where someone without a key gets one, by a password or a pairing code.
class Reception : public QObject {
public:
    explicit Reception(Site& site);

    void signIn(const Call& call, const SignIn& form);
    void pair(const Call& call, const Pair& form);
    PasswordWorker& passwords() { return m_passwords; }

private:
    void checkPassword(const Call& call, Client& city, const SignIn& form,
                       const PasswordGuesses::Attempt& attempt, const std::optional<Login>& login);
    /// Tries each of the cities in turn.
    void seekCode(const Call& call, const Pair& form, std::vector<Client*> cities);

    Site& m_site;
    PasswordGuesses m_guesses;
    http::RateLimiter m_wrongCodes;
    PasswordWorker m_passwords;
};

} // namespace tiffin::net::access
