#include "tests/dining/dining_town.h"
#include "tests/engine/track.h"

namespace tiffin::test {

class BookingsTest : public QObject {
    Q_OBJECT

    /// How often a guest's details stand anywhere that they could be kept.
    static std::int64_t traces(const Town& town)
    {
        return countRows(town, "booking_details WHERE name <> '' OR phone <> '' OR note <> ''") +
               countRows(town, "visit_details WHERE notes <> '' OR line_notes <> '[]'") + tracesInLog(town);
    }
    static std::int64_t tracesInLog(const Town& town)
    {
        return countRows(town, "events WHERE changes LIKE '%Meera%' OR changes LIKE '%43210%' OR changes "
                               "LIKE '%allergy%'") +
               countRows(
                   town,
                   "requests WHERE reply LIKE '%Meera%' OR reply LIKE '%43210%' OR reply LIKE '%allergy%'");
    }

private slots:
    void theTableIsReservedShortlyBeforeForItsPartyAlone()
    {
        DiningTown town;
        const auto booking = town.must(town.staff(), town.draftBooking(2h, "2"));
        town.skip(89min);
        QCOMPARE(town.stateOf("2"), "free");
        town.skip(1min);
        QCOMPARE(town.stateOf("2"), "reserved");
        QCOMPARE(refusalOf(town.send(town.staff(), SeatParty{booking.tableId})),
                 "Table 2 is reserved for another party.");

        const auto visit = town.must(town.staff(), SeatParty{booking.tableId, 3, booking.id});
        QCOMPARE(town.view().rows<VisitDetails>().at(visit.id).notes, "Nut allergy");
        town.skip(2h);
        QCOMPARE(town.stateOf("2"), "occupied");
        QCOMPARE(problemsIn(town), "");
    }

    void aBookingNotClaimedInFifteenMinutesLapsesAlsoAcrossARestart()
    {
        DiningTown town;
        const auto booking = town.must(town.staff(), town.draftBooking(1h, "2"));
        town.restart(74min + 59s);
        QCOMPARE(town.stateOf("2"), "reserved");
        town.skip(1s);
        QCOMPARE(town.stateOf("2"), "free");
        QCOMPARE(refusalOf(town.send(town.staff(), SeatParty{booking.tableId, 2, booking.id})),
                 "That booking has lapsed.");
        QCOMPARE(traces(town), 0);
        QCOMPARE(problemsIn(town), "");
    }

    void aTableThatWasInUseIsReservedOnceItIsReady()
    {
        DiningTown town;
        const auto visit = town.seat("2");
        town.must(town.staff(), town.draftBooking(20min, "2"));
        QCOMPARE(town.stateOf("2"), "occupied");
        town.must(town.staff(), EndVisit{visit});
        town.must(town.staff(), MarkTableReady{town.table("2").id});
        QCOMPARE(town.stateOf("2"), "reserved");
    }

    void aPartySeatedElsewhereReleasesItsTable()
    {
        DiningTown town;
        const auto booking = town.must(town.staff(), town.draftBooking(10min, "2"));
        town.must(town.staff(), SeatParty{town.table("3").id, 2, booking.id});
        QCOMPARE(town.stateOf("2") + ' ' + town.stateOf("3"), "free occupied");
    }

    void aTableIsNotBookedTwiceAtOnce()
    {
        DiningTown town;
        town.must(town.staff(), town.draftBooking(2h, "2"));
        QCOMPARE(refusalOf(town.send(town.staff(), town.draftBooking(31min, "2"))),
                 "Table 2 is already booked at that time.");
        QCOMPARE(outcomeOf(town.send(town.staff(), town.draftBooking(209min, "2"))), "conflict");
        QVERIFY(town.send(town.staff(), town.draftBooking(30min, "2")));
        QVERIFY(town.send(town.staff(), town.draftBooking(210min, "2")));

        Track track(town);
        for (int day = 1; day <= 10; ++day) {
            const auto book = Request::of(town.staff(), town.draftBooking(day * 24h, "3"));
            QCOMPARE(tally(track.race({book}, {book})), "conflict done");
        }
    }

    void withNoTableNamedTheSmallestThatFitsIsTaken()
    {
        DiningTown town;
        auto wish = town.draftBooking(2h);
        wish.guests = 3;
        for (const auto* name : {"2", "3", "10"})
            QCOMPARE(town.must(town.staff(), wish).tableId, town.table(name).id);
        QVERIFY(refusalOf(town.send(town.staff(), wish)).startsWith("No table for 3 is free at that time."));
    }

    void aChangedBookingTakesItsReservationAlong()
    {
        DiningTown town;
        const auto booking = town.must(town.staff(), town.draftBooking(10min, "2"));
        auto later = town.draftBooking(1h, "3");
        later.bookingId = booking.id;
        town.must(town.staff(), later);
        QCOMPARE(town.stateOf("2") + ' ' + town.stateOf("3"), "free free");
        town.skip(45min);
        QCOMPARE(town.stateOf("3"), "reserved");
        town.must(town.staff(), CancelBooking{booking.id});
        QCOMPARE(town.stateOf("3"), "free");
        QCOMPARE(traces(town), 0);
    }

    void aBadBookingIsRefusedWithoutQuotingTheGuest()
    {
        DiningTown town;
        const auto refusalWith = [&](auto edit) {
            auto wish = town.draftBooking(1h);
            edit(wish);
            return refusalOf(town.send(town.staff(), wish));
        };
        QCOMPARE(refusalWith([](BookTable& wish) { wish.startsAt -= 2h; }), "That time has passed.");
        QCOMPARE(refusalWith([](BookTable& wish) { wish.guests = 0; }), "A booking is for 1 to 99 guests.");
        QCOMPARE(refusalWith([](BookTable& wish) { wish.length = -1h; }),
                 "A booking lasts from 15 minutes to 12 hours.");
        QCOMPARE(refusalWith([](BookTable& wish) { wish.name = " "; }), "A booking needs a name.");
        QCOMPARE(refusalWith([](BookTable& wish) { wish.phone = "43210"; }),
                 "The booking's phone number is not a whole one.");
        QCOMPARE(traces(town), 0);
    }

    void nothingPersonalOutlivesTheVisit()
    {
        DiningTown town;
        const auto booking = town.must(town.staff(), town.draftBooking(10min));
        QCOMPARE(town.view().rows<BookingDetails>().at(booking.id).phone, "+919876543210");
        const auto visit = town.must(town.staff(), SeatParty{booking.tableId, 2, booking.id}).id;
        town.addRound(visit, {{town.dish("Seekh kebab"), 1, {}, "For Meera"}});
        QCOMPARE(tracesInLog(town), 0);
        town.pay(visit);
        QCOMPARE(traces(town), 0);
    }

    void erasingACustomerErasesTheirBookingsAndKeepsTheTable()
    {
        DiningTown town;
        auto draft = town.draftOrder();
        draft.customer.phone = "+91 98765 43210";
        const auto order = town.placeOrder(draft);
        QVERIFY(town.move(town.staff(), order, Status::Rejected));
        town.must(town.staff(), town.draftBooking(10min, "2"));
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QCOMPARE(traces(town), 0);
        QCOMPARE(town.view().rows<BookingDetails>().begin()->name, "");
        QCOMPARE(town.stateOf("2"), "reserved");
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(BookingsTest)

} // namespace tiffin::test

#include "bookings_test.moc"
