#pragma once

#include "protocol/access.h"
#include "protocol/tracking.h"
#include "tests/net/served_town.h"
#include "tests/phones/browser.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// Markup and a script, were it not kept as text.
inline const QString oddName = "<img src=x onerror=alert(1)><b>Bo</b>";

inline TrackingKey trackingKeyOf(Town& town)
{
    return town.must(Actor::system(), GetTrackingKey{});
}

inline QString courierLink(ServedTown& town, CourierId courier)
{
    return town.url() + "/courier#code=" + town.must(Actor::administrator(), PairCourier{courier}).code;
}

/// Tests that share one browser, in which no page may fault.
class PageSuite : public QObject {
    Q_OBJECT

protected:
    bool showsMarkup()
    {
        return m_browser->run("return document.querySelector('b, img[src=x]') !== null").toBool();
    }

    std::unique_ptr<Browser> m_browser;

private slots:
    void initTestCase()
    {
        if (!Browser::isInstalled())
            QSKIP("chromedriver is not installed");
        m_browser = std::make_unique<Browser>();
    }
    void cleanup()
    {
        m_browser->prefer("en-US");
        QCOMPARE(m_browser->faults(), QStringList());
    }
    void cleanupTestCase() { m_browser.reset(); }
};

} // namespace tiffin::test
