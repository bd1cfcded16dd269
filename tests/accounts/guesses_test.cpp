#include "net/access/guesses.h"
#include "tests/support/suite.h"

namespace tiffin::test {

using net::access::PasswordGuesses;

class GuessesTest : public QObject {
    Q_OBJECT

    /// Whether it was let through.
    static bool attempt(PasswordGuesses& guesses, const PasswordGuesses::Attempt& attempt, bool right,
                        Time now = {})
    {
        if (guesses.begin(attempt, now) > 0s)
            return false;
        guesses.end(attempt, right, now);
        return true;
    }

private slots:
    void fiveWrongPasswordsCostAMinute()
    {
        PasswordGuesses guesses;
        for (int count = 0; count < 5; ++count)
            QVERIFY(attempt(guesses, {"dev", "a"}, false));
        QCOMPARE(guesses.begin({"dev", "a"}, {}), 60s);
        QVERIFY(attempt(guesses, {"dev", "b"}, true));
        QVERIFY(attempt(guesses, {"dev", "a"}, true, Time(1min)));
    }

    void manyAddressesShareOneLoginsLimitButCannotLockItsOwnerOut()
    {
        PasswordGuesses guesses;
        QVERIFY(attempt(guesses, {"dev", "office"}, true));
        int passed = 0;
        for (int source = 0; source < 100; ++source)
            passed += attempt(guesses, {"dev", QByteArray::number(source)}, false) ? 1 : 0;
        QCOMPARE(passed, 20);
        QVERIFY(attempt(guesses, {"dev", "office"}, true));
        QVERIFY(attempt(guesses, {"meera", "home"}, true));
    }

    void oneAddressCannotTryManyLoginsNorBlockAColleague()
    {
        PasswordGuesses guesses;
        QVERIFY(attempt(guesses, {"dev", "office"}, true));
        int passed = 0;
        for (int login = 0; login < 100; ++login)
            passed += attempt(guesses, {QByteArray::number(login), "office"}, false) ? 1 : 0;
        QCOMPARE(passed, 20);
        QVERIFY(attempt(guesses, {"dev", "office"}, true));
    }

    void guessesSentAllAtOnceAreBoundedToo()
    {
        PasswordGuesses guesses;
        int begun = 0;
        for (int login = 0; login < 100; ++login)
            begun += guesses.begin({QByteArray::number(login), "a"}, {}) == 0s ? 1 : 0;
        QCOMPARE(begun, 8);
        QCOMPARE(guesses.begin({"dev", "b"}, {}), 0s);
    }
};

TIFFIN_TEST(GuessesTest)

} // namespace tiffin::test

#include "guesses_test.moc"
