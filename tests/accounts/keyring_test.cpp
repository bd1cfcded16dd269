#include "net/access/keyring.h"
#include "service/engine.h"
#include "tests/accounts/staff.h"

namespace tiffin::test {

using net::access::Grant;
using net::access::Keyring;

class KeyringTest : public QObject {
    Q_OBJECT

    static Result<Grant> resolve(Town& town, Keyring& keyring, const QByteArray& key,
                                 const QByteArray& address = "192.0.2.1")
    {
        Result<Grant> grant = Error{ErrorCode::Stopped};
        keyring.resolve(key, address, [&](Result<Grant> given) { grant = std::move(given); });
        town.settle();
        return grant;
    }

    template <Message M>
    static typename M::Reply sendBy(service::Engine& engine, M message)
    {
        AnyReply reply;
        engine.submit(Request::of(admin, std::move(message), QString::fromLatin1(randomBytes(8).toHex())),
                      [&](AnyReply given) { reply = std::move(given); });
        engine.drain();
        return replyTo<M>(std::move(reply)).value();
    }

private slots:
    void aKeyWorksFromItsReplyUntilItsRevocation()
    {
        Town town;
        Keyring keyring({&town.client()});
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev");
        const auto laptop = keyOf(town, dev.id);
        const auto phone = keyOf(town, dev.id);
        const auto grant = resolve(town, keyring, phone).value();
        QCOMPARE(grant.caller.name, "Dev");

        std::optional<bool> foundAtReply;
        town.client().send(admin, RevokeKey{grant.keyId}, this,
                           [&](const Result<Done>&) { foundAtReply = keyring.find(phone).has_value(); });
        QTRY_VERIFY(!keyring.holds(grant));
        QCOMPARE(foundAtReply, false);
        QCOMPARE(outcomeOf(resolve(town, keyring, phone)), "unauthenticated");
        QVERIFY(keyring.find(laptop));
    }

    void itFollowsAnotherProcess()
    {
        Town town;
        Keyring keyring({&town.client()});
        town.settle();
        const auto other = town.secondEngine();
        const auto meera = sendBy(*other, AddAccount{AccountKind::Dispatcher, "Meera"});
        const auto issued = sendBy(*other, IssueKey{meera.id});
        const auto grant = resolve(town, keyring, issued.key.toLatin1()).value();
        QCOMPARE(grant.caller.accountId, meera.id);

        sendBy(*other, RevokeKey{issued.id});
        town.advance(1s);
        QTRY_VERIFY(!keyring.holds(grant));
        QVERIFY(!keyring.find(issued.key.toLatin1()));
    }

    void aChangeOfRoleEndsItsGrantsButANewNameDoesNot()
    {
        Town town;
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev");
        const auto key = keyOf(town, dev.id);
        Keyring keyring({&town.client()});
        const auto grant = resolve(town, keyring, key).value();
        town.must(admin, EditAccount{.accountId = dev.id, .name = "Dev Anand"});
        QVERIFY(keyring.holds(grant));
        town.must(
            admin,
            EditAccount{.accountId = dev.id, .kind = AccountKind::Waiter, .restaurantId = town.restaurant()});
        QVERIFY(!keyring.holds(grant));
        QCOMPARE(keyring.find(key).value().caller.restaurantId, town.restaurant());
    }

    void aGuesserIsHeldBackButNotTheirNeighbours()
    {
        Town town;
        Keyring keyring({&town.client()});
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev");
        const auto guess = [&](const QByteArray& address) {
            return outcomeOf(resolve(town, keyring, makeKey(town.view().city().id).toLatin1(), address));
        };
        for (int count = 0; count < 30; ++count)
            QCOMPARE(guess("2001:db8::" + QByteArray::number(count)), "unauthenticated");
        QCOMPARE(guess("2001:db8::ffff"), "rate_limited");
        QCOMPARE(guess("192.0.2.1"), "unauthenticated");
        QVERIFY(resolve(town, keyring, keyOf(town, dev.id), "2001:db8::ffff"));
        town.skip(1min);
        QCOMPARE(guess("2001:db8::ffff"), "unauthenticated");
    }

    void onlyABearersHeaderHasAKey()
    {
        QCOMPARE(net::access::bearerKey("bearer  abc "), "abc");
        QCOMPARE(net::access::bearerKey("Basic abcdef"), "");
        QCOMPARE(net::access::bearerKey("Bear"), "");
    }
};

TIFFIN_TEST(KeyringTest)

} // namespace tiffin::test

#include "keyring_test.moc"
