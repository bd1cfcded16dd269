#include "accounts/webhook_target.h"
#include "catalog/phones.h"
#include "catalog/search_terms.h"
#include "geo/coordinates.h"
#include "geo/s2_cell.h"
#include "hours/opening_hours.h"
#include "imports/phones.h"
#include "net/redis/connection.h"
#include "protocol/access.h"
#include "protocol/credentials.h"
#include "store/connection.h"
#include "tests/fuzz/target.h"

#include <QRegularExpression>
#include <QUrl>

namespace tiffin::fuzz {
namespace {

Trial openingHours()
{
    return {
        {"Mo-Fr 11:00-14:00,17:00-22:00; Sa 12:00-02:00; PH off", "24/7", "Dec 24-Jan 02 off; Su[-1] 10:00+",
         "week 01-26/2 Mo 9am-5pm || \"by appointment\"",
         "2026 Jun-Aug Tu,Th 10:00-18:00; easter -2 days off"},
        "sunrise sunset SH closed open unknown 24:00 48:00 [1,3] Feb 29 +1 day",
        [](const QByteArray& input) {
            const hours::CityHours city(someCity());
            const Restaurant restaurant{.openingHours = QString::fromUtf8(input)};
            const auto read = city.read(restaurant);
            const auto state = city.state(restaurant, someEvening);
            require(accepted(read) == (state != hours::Availability::NotUnderstood), "unread hours say so");
            if (!read)
                return;
            require(!city.describe(restaurant, someEvening).isEmpty(), "hours can be described");
            for (const auto& line : read->summary())
                require(!line.times.isEmpty(), "a line of the summary has times");
            if (const auto opens = city.nextOpening(restaurant, someEvening))
                require(hours::takesOrders(city.state(restaurant, *opens)), "it is open when it opens");
            if (const auto closes = city.nextClosing(restaurant, someEvening))
                require(!hours::takesOrders(city.state(restaurant, *closes)), "it is shut when it closes");
        }};
}

Trial decimalMoney()
{
    return {{"829.50", "-0.001", "1000000000000"}, "", [](const QByteArray& input) {
                for (const auto* code : {u"JPY", u"EUR", u"KWD"}) {
                    const auto currency = Currency::fromCode(code).value_or(Currency());
                    if (const auto amount = Money::parse(QString::fromUtf8(input), currency)) {
                        require(std::abs(amount->minor) <= Money::limit, "an amount is within the limit");
                        require(Money::parse(amount->toDecimal(), currency) == amount,
                                "an amount reads back");
                    }
                }
            }};
}

Trial instants()
{
    return {{"2026-05-15T19:30:00Z", "9999-12-31T23:59:59.999+05:30", "0001-01-01T00:00:00-14:00"},
            "24:00 + - .9999",
            [](const QByteArray& input) {
                if (const auto time = parseRfc3339(QString::fromUtf8(input))) {
                    QByteArray written;
                    appendRfc3339(written, *time);
                    require(parseRfc3339(QString::fromLatin1(written)) == time, "a time reads back");
                }
            }};
}

Trial phones()
{
    return {{"040 123 4567", "+91 (98765) 43210 ext. 2", "358401234567", "3.58E+11", "tel:+1-202-555-0143"},
            "00 ;phone-context= / #",
            [](const QByteArray& input) {
                static const QRegularExpression e164("^\\+[1-9][0-9]{3,19}$");
                for (const auto* country : {"FI", "IN", "AR"}) {
                    QString caution;
                    const auto cell = imports::readPhone(QString::fromUtf8(input), country, caution);
                    require(!accepted(cell) || cell->contains(e164), "a cell's phone is in E.164");
                    const auto typed = catalog::normalisePhone(QString::fromUtf8(input), country);
                    require(!typed || typed->contains(e164), "a phone is in E.164");
                }
            },
            500};
}

Trial searches()
{
    return {
        {"M\u00e4kel\u00e4 42", "#17", "+358 40 123", "WEB-2026/0042 asha"}, "", [](const QByteArray& input) {
            const auto text = QString::fromUtf8(input);
            require(catalog::readSought(text, "FI").number.value_or(0) >= 0, "no number is negative");
            std::vector<QByteArray> terms;
            catalog::addWordTerms(terms, text);
            catalog::addReferenceTerms(terms, text);
            for (const auto& term : terms)
                require(!term.isEmpty() && !term.contains('\0'), "a term can be stored");
        }};
}

Trial coordinates()
{
    return {{"60.1699, 24.9384 door B", "60\u00b010'11.6\"N 24\u00b056'18.2\"E", "geo:60.169,24.938?z=3",
             "https://maps.example/@60.1699,24.9384,17z/!3d60.1!4d24.9",
             "https://maps.example/#map=17/60.169/24.938", "46920bc"},
            "mlat= &mlon= ?q= ll= cp= ~ %2C S W",
            [](const QByteArray& input) {
                const auto text = QString::fromUtf8(input);
                if (const auto found = geo::findCoordinates(text)) {
                    require(found->location.isValid(), "a place is on the globe");
                    require(geo::findCoordinates(geo::writeCoordinates(found->location)).has_value(),
                            "a place reads back");
                }
                if (const auto cell = geo::S2Cell::fromToken(text))
                    require(geo::S2Cell::fromToken(cell->token()) == cell, "a cell's token reads back");
            }};
}

Trial pairingLinks()
{
    return {{"https://orders.example:8443/connect#code=ABCD-EFGH&fingerprint=" + QByteArray(64, 'a'),
             "orders.example/tiffin/courier#code=1", "http://ann:pw@[2001:db8::1]/?x"},
            "%2F %23 %26 %25 /partner // xn--",
            [](const QByteArray& input) {
                const auto link = ConsoleLink::parse(QString::fromUtf8(input));
                if (!accepted(link))
                    return;
                const QUrl address(link->address.url, QUrl::StrictMode);
                require(address.isValid() && !address.host().isEmpty() && address.userInfo().isEmpty(),
                        "a link gives a server and no password");
                const auto again = ConsoleLink::parse(ConsoleLink{link->address, "A"}.toString());
                require(again && again->address.fingerprint == link->address.fingerprint &&
                            QUrl(again->address.url).host() == address.host(),
                        "a link reads back");
            }};
}

Trial tokens()
{
    return {
        {makeKey(CityId{7}).toLatin1().left(12), "abcd-efgh", "$argon2id$v=19$m=65536,t=2,p=1$c2FsdA$aGFzaA"},
        "_",
        [](const QByteArray& input) {
            const auto text = QString::fromUtf8(input);
            require(cityOfKey(input).value_or(CityId{1}).value > 0, "a key names a city or none");
            require(pairingCodeHash(text) == pairingCodeHash("- " + text), "a code's dashes do not count");
            require(!isPasswordHash(text) || text.startsWith("$argon2id$"), "a hash is Argon2id's");
            accepted(checkPassword(foldLogin(text)));
        }};
}

/// None of these connects, or looks a name up.
Trial serverUrls()
{
    return {
        {"redis://ann:p%40ss@cache.example:7000/2", "postgresql://ann:pw@db.example/tiffin?password=x",
         "https://hooks.example/in?x=1", "p@ss/w:rd"},
        "[2001:db8::1] rediss :99999 0x",
        [](const QByteArray& input) {
            const auto text = QString::fromUtf8(input);
            if (const auto redis = net::redis::Address::parse(text); accepted(redis)) {
                require(redis->port > 0 && redis->port < 65'536 && redis->database >= 0, "Redis has a port");
                require(!redis->shown().contains(u'@'), "Redis's password is not shown");
            }
            if (const auto hook = accounts::webhookTarget(text); accepted(hook))
                require(hook->scheme().startsWith("http") && !hook->host().isEmpty(), "a webhook is HTTP");
            const QString secret = "\u2603" + QString(text).remove(u'\u2603').remove(u'=') + "\u2603";
            require(!store::displayName("postgresql://ann:" + secret + "@db.example/x").contains(u'\u2603'),
                    "PostgreSQL's password is not shown");
        }};
}

} // namespace

std::vector<Target> textTargets()
{
    return {{"hours", openingHours},   {"money", decimalMoney}, {"instants", instants},
            {"phones", phones},        {"search", searches},    {"coordinates", coordinates},
            {"pairing", pairingLinks}, {"tokens", tokens},      {"urls", serverUrls}};
}

} // namespace tiffin::fuzz
