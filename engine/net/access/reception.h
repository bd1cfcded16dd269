#pragma once

#include "net/access/guesses.h"
#include "net/access/password_worker.h"
#include "net/api/site.h"
#include "protocol/own_password.h"

namespace tiffin::net::access {

/// The account as the cause of what the server does for it: signing it in or out.
Actor onBehalfOf(const Caller& caller);

/// Where passwords and pairing codes are checked, and guesses at them counted.
class Reception : public QObject {
public:
    explicit Reception(Site& site);

    void signIn(const Call& call, const SignIn& form);
    void pair(const Call& call, const Pair& form);
    void changePassword(const Call& call, const ChangePassword& form);
    PasswordWorker& passwords() { return m_passwords; }

private:
    using Admission = std::function<void(Client&, const Login&)>;
    using Finding = std::function<void(Client&, const Result<std::optional<Login>>&)>;

    /// Calls `right` if the password is the login's. Otherwise it answers the call, with `wrong` if that is
    /// why.
    void verify(const Call& call, std::vector<Client*> cities, const SignIn& form, const Error& wrong,
                const Admission& right);
    /// Finds the first of the cities where the password is that login's.
    void seekLogin(const Call& call, std::vector<Client*> cities, const SignIn& form, const Finding& done);
    void seekCode(const Call& call, const Pair& form, std::vector<Client*> cities);

    Site& m_site;
    PasswordGuesses m_guesses;
    http::RateLimiter m_wrongCodes;
    PasswordWorker m_passwords;
};

} // namespace tiffin::net::access
