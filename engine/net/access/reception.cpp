#include "net/access/reception.h"

#include "net/api/relay.h"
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

/// Each try of a password takes a tenth of a second.
constexpr std::size_t mostCitiesTried = 8;

std::vector<Client*> citiesFor(const Call& call)
{
    auto cities = call.request().parameter("city") ? std::vector{&call.city()} : call.site().cities();
    std::erase_if(cities, [](const Client* city) { return !city->isConnected(); });
    return cities.empty() ? std::vector{&call.city()} : cities;
}

/// Those where it is an account of all cities come first. With none, any city will take the time to refuse
/// it.
std::vector<Client*> citiesWithLogin(const Call& call, const QString& login)
{
    const auto cities = citiesFor(call);
    std::vector<Client*> found;
    for (const bool allCities : {true, false}) {
        std::ranges::copy_if(cities, std::back_inserter(found), [&](const Client* city) {
            return std::ranges::any_of(city->view().rows<Account>(), [&](const Account& account) {
                return account.login == login && account.allCities == allCities;
            });
        });
    }
    found.resize(std::clamp<std::size_t>(found.size(), 1, mostCitiesTried), cities.front());
    return found;
}

/// A refusal for what may be right in a city that could not be asked.
Error unknownHere(const Call& call, const QString& wrong)
{
    const bool asked =
        call.request().parameter("city") ||
        std::ranges::all_of(call.site().cities(), [&](const Client* city) {
            return call.site().outageOf(*city).value_or(Error()).code != ErrorCode::Unreachable;
        });
    return {ErrorCode::Unauthenticated,
            asked ? wrong
                  : ReceptionText::tr("%1 Or it is of a city that is not running just now.").arg(wrong)};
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
    verify(call, citiesWithLogin(call, foldLogin(form.login)), form,
           unknownHere(call, ReceptionText::tr("The login or the password is wrong.")),
           [this, call, device = form.device](Client& city, const Login& login) {
               relay(call, city, onBehalfOf(login.account.caller()),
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
    const auto replace = [this, call, password = form.password](Client&, const Login& login) {
        m_passwords.hash(password, [call, current = login.passwordHash](const Result<QString>& hash) {
            if (!hash)
                return call.refuse(hash.error());
            call.send(onBehalfOf(call.caller()),
                      ReplacePassword{call.caller().accountId, current, *hash, call.grant().keyId},
                      [call](Done) { call.replyJson("{}"); });
        });
    };
    // Not 401, which would tell a screen that its key is gone.
    verify(call, {&call.city()}, {*account->login, form.current},
           {ErrorCode::Invalid, ReceptionText::tr("The present password is wrong.")}, replace);
}

void Reception::verify(const Call& call, std::vector<Client*> cities, const SignIn& form, const Error& wrong,
                       const Admission& right)
{
    const PasswordGuesses::Attempt attempt{foldLogin(form.login).toUtf8(), sourceOf(call.address())};
    if (const auto wait = m_guesses.begin(attempt, m_site.now()); wait > 0s)
        return call.refuseFor(wait);
    seekLogin(call, std::move(cities), form,
              [=, this](Client& city, const Result<std::optional<Login>>& login) {
                  m_guesses.end(attempt, login && *login, m_site.now());
                  if (login && *login)
                      right(city, **login);
                  else
                      call.refuse(login ? wrong : login.error());
              });
}

void Reception::seekLogin(const Call& call, std::vector<Client*> cities, const SignIn& form,
                          const Finding& done)
{
    auto* city = cities.front();
    cities.erase(cities.begin());
    relay(call, *city, Actor::system(), FindLogin{form.login}, this,
          [=, this](const Result<std::optional<Login>>& found) {
              if (!found)
                  return done(*city, found);
              m_passwords.check(form.password, *found ? std::optional((*found)->passwordHash) : std::nullopt,
                                [=, this](bool matches) {
                                    if (matches || cities.empty())
                                        done(*city, matches ? *found : std::nullopt);
                                    else
                                        seekLogin(call, cities, form, done);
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
    relay(call, city, Actor::system(), FindPairingCode{hash}, this,
          [this, call, &city, form, hash,
           rest = std::move(cities)](const Result<std::optional<Account>>& account) {
              // Guesses that came all at once passed the first check together.
              const auto source = sourceOf(call.address());
              if (const auto wait = m_wrongCodes.wait(source, m_site.now()); wait > 0s)
                  return call.refuseFor(wait);
              if (!account)
                  return call.refuse(account.error());
              if (*account)
                  return relay(call, city, onBehalfOf((*account)->caller()),
                               RedeemPairingCode{hash, form.device}, this, welcome(call));
              if (!rest.empty())
                  return seekCode(call, form, rest);
              m_wrongCodes.take(source, m_site.now());
              call.refuse(unknownHere(
                  call, ReceptionText::tr("That code is wrong, used or too old. Ask for a new one.")));
          });
}

} // namespace tiffin::net::access
