#include "protocol/directory.h"
#include "protocol/sharing.h"
#include "tests/accounts/staff.h"

namespace tiffin::test {

class AccountsTest : public QObject {
    Q_OBJECT

    static QByteArray everythingStored(const Town& town)
    {
        QByteArray all;
        const auto connection = connectTo(town);
        for (const auto* sql :
             {"SELECT hash FROM account_keys", "SELECT hash FROM account_passwords",
              "SELECT hash FROM pairing_codes", "SELECT reply FROM requests", "SELECT changes FROM events"})
            connection->run(sql, {}, [&](const store::Cursor& row) { all += QByteArrayView(row.text(0)); });
        return all;
    }

    static Result<Identity> redeem(Town& town, const QString& code)
    {
        return town.send(Actor::system(), RedeemPairingCode{pairingCodeHash(code), "Phone"});
    }

private slots:
    void anAccountMustFitItsKind()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        const auto outcome = [&](const AddAccount& command) { return outcomeOf(town.send(admin, command)); };
        QCOMPARE(outcome({.name = "No kind"}), "invalid");
        QCOMPARE(outcome({AccountKind::Dispatcher, "  "}), "invalid");
        QCOMPARE(outcome({AccountKind::Waiter, "Nowhere"}), "invalid");
        QCOMPARE(outcome({AccountKind::Waiter, "Elsewhere", {}, RestaurantId{99}}), "not_found");
        QCOMPARE(outcome({AccountKind::Dispatcher, "Confined", {}, town.restaurant()}), "invalid");
        QCOMPARE(outcome({AccountKind::Courier, "Nobody"}), "invalid");
        QCOMPARE(outcome({AccountKind::Courier, "Ravi", "ravi", {}, ravi}), "invalid");
        QCOMPARE(outcome({AccountKind::Dispatcher, "Dev", "two words"}), "invalid");
        QCOMPARE(outcome({AccountKind::Integration, "Till", {}, town.restaurant()}), "done");
        QCOMPARE(outcome({AccountKind::Courier, "Ravi", {}, {}, ravi}), "done");
        QCOMPARE(town.view().rows<Account>().size(), 2U);
    }

    void aLoginIsOnePersonsUntilTheyLeave()
    {
        Town town;
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev", " Dev ");
        QCOMPARE(dev.login, "dev");
        const AddAccount namesake{AccountKind::Dispatcher, "Devika", "DEV"};
        QCOMPARE(refusalOf(town.send(admin, namesake)), "The login dev is taken.");
        town.must(admin, RemoveAccount{dev.id});
        QVERIFY(town.send(admin, namesake));
    }

    void theLastAdministratorStays()
    {
        Town town;
        const auto first = addStaff(town, AccountKind::Administrator, "Meera");
        QCOMPARE(refusalOf(town.send(admin, RemoveAccount{first.id})),
                 "Meera is the only administrator. Add another first.");
        QCOMPARE(outcomeOf(town.send(admin, EditAccount{first.id, AccountKind::Dispatcher})), "conflict");
        const auto second = addStaff(town, AccountKind::Administrator, "Omar");
        QVERIFY(town.send(admin, RemoveAccount{first.id}));
        QCOMPARE(outcomeOf(town.send(admin, RemoveAccount{second.id})), "conflict");
    }

    void aRemovedCourierOrRestaurantTakesItsAccountsAlong()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        const auto phone = town.must(admin, PairCourier{ravi});
        keyOf(town, addStaff(town, AccountKind::Waiter, "Wasim").id);
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev");
        town.must(admin, RemoveCourier{ravi});
        town.must(admin, RemoveRestaurant{town.restaurant()});

        QCOMPARE(town.view().rows<Account>().size(), 1U);
        QVERIFY(town.view().rows<Account>().contains(dev.id));
        QCOMPARE(countRows(town, "account_keys"), 0);
        QCOMPARE(outcomeOf(redeem(town, phone.code)), "unauthenticated");
        QCOMPARE(outcomeOf(town.send(admin, PairCourier{ravi})), "not_found");
        QCOMPARE(problemsIn(town), "");
    }

    void aCodeWorksOnceHoweverItIsTyped()
    {
        Town town;
        const auto ravi = town.addCourier(200_m, "Ravi");
        const auto code = town.must(admin, PairCourier{ravi}).code;
        const auto identity = redeem(town, " " + code.toLower().replace(u'-', u' '));
        QCOMPARE(identity.value().caller.courierId, ravi);
        QCOMPARE(identity->caller.name, "Ravi");
        QCOMPARE(outcomeOf(redeem(town, code)), "unauthenticated");
        QCOMPARE(town.must(admin, ListKeys{identity->caller.accountId}).at(0).device, "Phone");
    }

    void aCodeEndsAfterTenMinutesOrWithTheNext()
    {
        Town town;
        const auto first = town.must(admin, PairRestaurant{town.restaurant()});
        const auto second = town.must(admin, PairRestaurant{town.restaurant()});
        QCOMPARE(second.accountId, first.accountId);
        QCOMPARE(outcomeOf(redeem(town, first.code)), "unauthenticated");
        town.skip(10min);
        QCOMPARE(outcomeOf(redeem(town, second.code)), "unauthenticated");
    }

    void noSecretIsStored()
    {
        Town town;
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev", "dev");
        const auto key = town.send(admin, IssueKey{dev.id}, "once").value().key;
        const auto code = town.must(admin, IssuePairingCode{dev.id}).code;
        town.must(admin, StorePassword{dev.id, hashPassword("correct horse").value()});

        const auto stored = everythingStored(town);
        QVERIFY(stored.contains(keyHash(key.toLatin1())));
        QCOMPARE(stored.count("$argon2id$"), 1);
        for (const auto& secret : {key.right(43), code, QString(code).remove(u'-'), QString("correct horse")})
            QVERIFY(!stored.contains(secret.toLatin1()));
        QCOMPARE(outcomeOf(town.send(admin, IssueKey{dev.id}, "once")), "conflict");
        QCOMPARE(town.must(admin, ListKeys{dev.id}).size(), 1U);
    }

    void aNewPasswordSignsOutOnlyWhoCameByTheOld()
    {
        Town town;
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev", "dev");
        const auto old = hashPassword("first password").value();
        town.must(admin, StorePassword{dev.id, old});
        town.must(Actor::system(), AdmitLogin{dev.id, old, "Laptop"});
        keyOf(town, dev.id);
        town.must(admin, StorePassword{dev.id, hashPassword("second password").value()});

        const auto keys = town.must(admin, ListKeys{dev.id});
        QCOMPARE(keys.size(), 1U);
        QCOMPARE(keys[0].origin, KeyOrigin::Issued);
        QCOMPARE(outcomeOf(town.send(Actor::system(), AdmitLogin{dev.id, old})), "unauthenticated");
        QCOMPARE(outcomeOf(town.send(admin, StorePassword{dev.id, "second password"})), "invalid");
        town.must(admin, EditAccount{.accountId = dev.id, .login = ""});
        QVERIFY(!town.must(admin, ListAccounts{}).at(0).hasPassword);
    }

    void aPasswordMatchesHoweverItsAccentsAreComposed()
    {
        const auto hash = hashPassword(QStringLiteral("caf\u00e9 au lait")).value();
        QVERIFY(passwordMatches(QStringLiteral("cafe\u0301 au lait"), hash));
        QVERIFY(!passwordMatches("cafe au lait", hash));
        QVERIFY(!passwordMatches("anything at all", std::nullopt));
        QCOMPARE(outcomeOf(hashPassword("short")), "invalid");
    }

    void theOldestSignInGivesWayToTheHundredAndFirstKey()
    {
        Town town;
        const auto dev = addStaff(town, AccountKind::Dispatcher, "Dev", "dev");
        const auto hash = hashPassword("a good password").value();
        town.must(admin, StorePassword{dev.id, hash});
        town.must(Actor::system(), AdmitLogin{dev.id, hash});
        for (int count = 0; count < 100; ++count)
            town.client().send(admin, IssueKey{dev.id});
        town.settle();
        QCOMPARE(countRows(town, "account_keys WHERE origin = 'issued'"), 100);
        QCOMPARE(refusalOf(town.send(admin, IssueKey{dev.id})),
                 "Dev has 100 keys already. Revoke one first.");
    }

    void linksFollowThePublicAddress()
    {
        Town town;
        const PairRestaurant pair{town.restaurant()};
        QVERIFY(!town.must(admin, pair).pageLink);
        const QString fingerprint(64, u'a');
        town.must(Actor::system(),
                  SaveSharing{{.shared = true, .publicUrl = "Desk.example", .fingerprint = fingerprint}});
        town.restart();
        QCOMPARE(town.must(town.staff(), GetPublicAddress{}).url, "https://desk.example:8470");

        const auto code = town.must(admin, pair);
        QCOMPARE(code.pageLink, "https://desk.example:8470/partner#code=" + code.code);
        const auto link = ConsoleLink::parse(" " + code.consoleLink.value() + "\n").value();
        QCOMPARE(link.address.url, "https://desk.example:8470");
        QCOMPARE(link.address.fingerprint, fingerprint);
        QCOMPARE(link.code, code.code);
        QCOMPARE(refusalOf(ConsoleLink::parse(code.consoleLink->chopped(1))),
                 "The link is cut short. Copy all of it again.");
        QCOMPARE(ConsoleLink::parse("desk.example/").value().address.url, "https://desk.example");
    }

    void aPublicAddressMustBePrivateAndBare()
    {
        for (const auto* address :
             {"", "http://desk.example", "https://desk.example/tiffin", "https://me@desk.example", "a b"})
            QCOMPARE(outcomeOf(Sharing{.shared = true, .publicUrl = address}.checked()), "invalid");
        QCOMPARE((Sharing{true, Protection::Proxy, 8470, "orders.example/"}.checked().value().publicUrl),
                 "https://orders.example");
        QCOMPARE(outcomeOf(Sharing{true, Protection::OwnCertificate, 8470, "orders.example"}.checked()),
                 "invalid");
    }
};

TIFFIN_TEST(AccountsTest)

} // namespace tiffin::test

#include "accounts_test.moc"
