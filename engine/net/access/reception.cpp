#include "net/access/reception.h"

#include "protocol/json.h"

#include <QCoreApplication>

namespace tiffin::net::access {
namespace {

struct ReceptionText {
    Q_DECLARE_TR_FUNCTIONS(Reception)
};

/// There is no limit across addresses, which would let a stranger stop all pairing. A code's 39 bits and its
/// ten minutes stand in for one.
constexpr http::Allowance wrongCodes{1.0 / 15, 10};

std::vector<Client*> citiesFor(const Call& call)
{
    return call.request().parameter("city") ? std::vector{&call.city()} : call.site().cities();
}

Client& cityWithLogin(const Call& call, const QString& login)
{
    const auto cities = citiesFor(call);
    const auto found = std::ranges::find_if(cities, [&](const Client* city) {
        return std::ranges::count(city->view().rows<Account>(), login, &Account::login) > 0;
    });
    return found == cities.end() ? *cities.front() : **found;
}

auto welcome(const Call& call)
{
    return [call](const Result<Identity>& identity) {
        if (!identity)
            return call.refuse(identity.error());
        auto response = http::Response::json(json::encode(*identity));
        response.headers.emplace_back("Cache-Control", "no-store");
        call.reply(std::move(response));
    };
}

} // namespace

Actor onBehalfOf(const Caller& caller)
{
    return {Role::System, 0, caller.name, caller.accountId};
}

Reception::Reception(Site& site) : QObject(&site), m_site(site), m_wrongCodes(wrongCodes) {}

void Reception::signIn(const Call& call, const SignIn& form)
{
    auto& city = cityWithLogin(call, foldLogin(form.login));
    verify(call, city, form,
           {ErrorCode::Unauthenticated, ReceptionText::tr("The login or the password is wrong.")},
           [this, call, &city, device = form.device](const Login& login) {
               city.send(onBehalfOf(login.account.caller()),
                         AdmitLogin{login.account.id, login.passwordHash, device}, this, welcome(call));
           });
}

void Reception::changePassword(const Call& call, const ChangePassword& form)
{
    const auto* account = call.city().view().rows<Account>().find(call.caller().accountId);
    if (!account || !account->login)
        return call.refuse(
            {ErrorCode::Conflict,
             ReceptionText::tr("This account has no login. An administrator can give it one.")});
    const auto replace = [this, call, password = form.password](const Login& login) {
        m_passwords.hash(password, [call, current = login.passwordHash](const Result<QString>& hash) {
            if (!hash)
                return call.refuse(hash.error());
            call.send(onBehalfOf(call.caller()),
                      ReplacePassword{call.caller().accountId, current, *hash, call.grant().keyId},
                      [call](Done) { call.replyJson("{}"); });
        });
    };
    // Not 401, which would tell a screen that its key is gone.
    verify(call, call.city(), {*account->login, form.current},
           {ErrorCode::Invalid, ReceptionText::tr("The present password is wrong.")}, replace);
}

void Reception::verify(const Call& call, Client& city, const SignIn& form, const Error& wrong,
                       const std::function<void(const Login&)>& right)
{
    const PasswordGuesses::Attempt attempt{foldLogin(form.login).toUtf8(), sourceOf(call.address())};
    if (const auto wait = m_guesses.begin(attempt, m_site.now()); wait > 0s)
        return call.refuseFor(wait);
    city.send(Actor::system(), FindLogin{form.login}, this,
              [=, this](const Result<std::optional<Login>>& found) {
                  if (!found) {
                      m_guesses.end(attempt, false, m_site.now());
                      return call.refuse(found.error());
                  }
                  const auto& login = *found;
                  m_passwords.check(form.password, login ? std::optional(login->passwordHash) : std::nullopt,
                                    [=, this](bool matches) {
                                        m_guesses.end(attempt, matches, m_site.now());
                                        matches ? right(*login) : call.refuse(wrong);
                                    });
              });
}

void Reception::pair(const Call& call, const Pair& form)
{
    const auto source = sourceOf(call.address());
    if (const auto wait = m_wrongCodes.wait(source, m_site.now()); wait > 0s)
        return call.refuseFor(wait);
    seekCode(call, form, citiesFor(call));
}

void Reception::seekCode(const Call& call, const Pair& form, std::vector<Client*> cities)
{
    auto& city = *cities.back();
    cities.pop_back();
    const auto hash = pairingCodeHash(form.code);
    city.send(Actor::system(), FindPairingCode{hash}, this,
              [this, call, &city, form, hash,
               rest = std::move(cities)](const Result<std::optional<Account>>& account) {
                  // Guesses that came all at once passed the first check together.
                  const auto source = sourceOf(call.address());
                  if (const auto wait = m_wrongCodes.wait(source, m_site.now()); wait > 0s)
                      return call.refuseFor(wait);
                  if (!account)
                      return call.refuse(account.error());
                  if (*account)
                      return city.send(onBehalfOf((*account)->caller()), RedeemPairingCode{hash, form.device},
                                       this, welcome(call));
                  if (!rest.empty())
                      return seekCode(call, form, rest);
                  m_wrongCodes.take(source, m_site.now());
                  call.refuse({ErrorCode::Unauthenticated,
                               ReceptionText::tr("That code is wrong, used or too old. Ask for a new one.")});
              });
}

} // namespace tiffin::net::access
