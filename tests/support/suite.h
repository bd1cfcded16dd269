#pragma once

#include <QTest>

namespace tiffin::test {

using SuiteFactory = QObject* (*)();

bool addSuite(const char* className, SuiteFactory make) noexcept;

/// Runs the suite that the first argument names, as `OffersTest` or `offers_test`, or else all of them. The
/// other arguments go to Qt Test.
int runSuites(QStringList arguments);

/// A path under TIFFIN_TEST_DATA; empty if that is not set.
QString dataPath(const QString& relative);

} // namespace tiffin::test

/// Makes a Qt Test class known to the executable that it is linked into.
#define TIFFIN_TEST(Class)                                                                                   \
    [[maybe_unused]] const bool added##Class =                                                               \
        tiffin::test::addSuite(#Class, []() -> QObject* { return new (Class); });

/// Skips the test, or from `initTestCase` the suite, when the real maps and days are not at hand.
#define TIFFIN_NEEDS_DATA()                                                                                  \
    do {                                                                                                     \
        if (tiffin::test::dataPath({}).isEmpty())                                                            \
            QSKIP("TIFFIN_TEST_DATA does not name the folder of real maps and days");                        \
    } while (false)
