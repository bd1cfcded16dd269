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
    const auto name = foldLogin(form.login);
    const PasswordGuesses::Attempt attempt{name.toUtf8(), sourceOf(call.address())};
    if (const auto wait = m_guesses.begin(attempt, m_site.now()); wait > 0s)
        return call.refuseFor(wait);
    auto& city = cityWithLogin(call, name);
    city.send(Actor::system(), FindLogin{form.login}, this,
              [this, call, &city, form, attempt](const Result<std::optional<Login>>& login) {
                  if (login)
                      return checkPassword(call, city, form, attempt, *login);
                  m_guesses.end(attempt, false, m_site.now());
                  call.refuse(login.error());
              });
}

void Reception::checkPassword(const Call& call, Client& city, const SignIn& form,
                              const PasswordGuesses::Attempt& attempt, const std::optional<Login>& login)
{
    const auto hash = login ? std::optional(login->passwordHash) : std::nullopt;
    m_passwords.check(
        form.password, hash, [this, call, &city, device = form.device, attempt, login](bool right) {
            m_guesses.end(attempt, right, m_site.now());
            if (!right)
                return call.refuse(
                    {ErrorCode::Unauthenticated, ReceptionText::tr("The login or the password is wrong.")});
            city.send(onBehalfOf(login->account.caller()),
                      AdmitLogin{login->account.id, login->passwordHash, device}, this, welcome(call));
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
