#include "tests/engine/expect.h"

#include "protocol/directory.h"

#include <QTimeZone>

namespace tiffin::test {

class ClosedTest : public QObject {
    Q_OBJECT

    static QString clockIn(const Town& town, Seconds span)
    {
        return QDateTime::fromMSecsSinceEpoch((town.now() + span).time_since_epoch().count(),
                                              QTimeZone(town.view().city().timeZone.toUtf8()))
            .toString("HH:mm");
    }

    static void setHours(Town& town, const QString& hours)
    {
        town.must(Actor::administrator(),
                  EditRestaurant{.restaurantId = town.restaurant(), .openingHours = hours});
    }

private slots:
    void anOrderOutsideHoursIsToldTheNextOpening()
    {
        Town town;
        const auto opening = clockIn(town, 2h);
        setHours(town, opening + '-' + clockIn(town, 3h));
        const auto early = town.send(Actor::customer(), town.draftOrder());
        QCOMPARE(outcomeOf(early), "closed");
        QCOMPARE(refusalOf(early), "Spice Route is closed. It next opens at " + opening + '.');
        QCOMPARE(countRows(town, "customers"), 0);
        town.skip(2h);
        QCOMPARE(town.order(town.placeOrder()).number, 1);
        town.skip(1h);
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), town.draftOrder())), "closed");
    }

    void aScheduledOrderIsJudgedAtItsStart()
    {
        Town town;
        setHours(town, clockIn(town, 2h) + '-' + clockIn(town, 3h));
        auto order = town.draftOrder();
        order.due = town.now() + 2h + 30min;
        QCOMPARE(outcomeOf(town.send(Actor::customer(), order)), "closed");
        order.due = town.now() + 3h + 30min;
        QCOMPARE(outcomeOf(town.send(Actor::customer(), order)), "done");
    }

    void hoursNotUnderstoodRefuseNoOrder()
    {
        Town town;
        setHours(town, "\"ring first\"");
        QCOMPARE(outcomeOf(town.send(Actor::customer(), town.draftOrder())), "done");
    }
};

TIFFIN_TEST(ClosedTest)

} // namespace tiffin::test

#include "closed_test.moc"
