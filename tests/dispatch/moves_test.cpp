#include "dispatch/assignment.h"
#include "dispatch/genetic.h"
#include "dispatch/matching.h"
#include "dispatch/moves/moves.h"
#include "dispatch/prices.h"
#include "dispatch/reasons.h"
#include "tests/dispatch/made_up_city.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

using namespace dispatch;

constexpr double recountTolerance = 1e-5;

/// A seeded city with a poor plan, which every kind of move can improve.
struct Workbench {
    explicit Workbench(std::uint64_t seed)
        : random(seed), problem(filled(city, random).snapshot, city.settings, tuning)
    {
        setPrices(problem, Districts(problem, withNewOrders({}, city.snapshot), 1));
        candidates.emplace(problem).gather(Draft(problem), problem.open, 1);
    }

    static Sketch& filled(Sketch& city, Random& random)
    {
        fillAtRandom(city, {8, 16, 24, 10, 2000, 12min}, random);
        addOddities(city, random);
        return city;
    }

    Draft poorDraft()
    {
        Draft draft(problem);
        Router router(problem);
        for (const auto order : problem.open) {
            const auto courier = static_cast<Index>(random.below(problem.couriers.size()));
            Placement placed;
            if (problem.couriers[courier].available)
                router.tryAnywhere(courier, draft.route(courier), spanOf(tripOf(order)), placed);
            if (placed)
                draft.set(courier, placed.route);
        }
        return draft;
    }

    /// Times and prices the stops with nothing remembered.
    double recount(Index courier, const Stops& stops) const
    {
        Stops bare;
        for (const auto& stop : stops)
            bare.append({stop.order, stop.kind, stop.planned});
        return Router(problem).price(courier, bare);
    }

    /// It is `impossible` if a rule is broken, or an order is not just where the draft says.
    double recount(const Draft& draft) const
    {
        double cost = 0;
        std::size_t placed = 0;
        for (Index courier = 0; courier < problem.couriers.size(); ++courier) {
            cost += recount(courier, draft.route(courier).stops);
            for (const auto order : plannedOrders(spanOf(draft.route(courier).stops))) {
                cost += draft.courierOf(order) == courier ? 0 : impossible;
                ++placed;
            }
        }
        const auto left = draft.unplaced(problem.open);
        for (const auto order : left)
            cost += costOfLeaving(problem.orders[order]);
        return placed + left.size() == problem.open.size() ? cost : impossible;
    }

    Random random;
    Sketch city;
    Tuning tuning;
    Problem problem;
    std::optional<Candidates> candidates;
};

double cheapestByTrial(std::span<const TripBids> trips, unsigned taken = 0)
{
    if (trips.empty())
        return 0;
    double best = trips.front().unassigned + cheapestByTrial(trips.subspan(1), taken);
    for (const auto& bid : trips.front().bids) {
        if ((taken >> bid.courier & 1U) == 0)
            best = std::min(best, bid.cost + cheapestByTrial(trips.subspan(1), taken | 1U << bid.courier));
    }
    return best;
}

} // namespace

class MovesTest : public QObject {
    Q_OBJECT

    using Move = std::function<bool(Search&, const Draft& donor, Index order)>;

    /// Applies the move around every order of many poor plans. It must change a fair number of them.
    static void checkAgainstRecount(const Move& move, bool onlyImproves)
    {
        int changes = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Workbench bench(seed);
            auto draft = bench.poorDraft();
            const auto donor = bench.poorDraft();
            Neighbours neighbours(bench.problem, bench.problem.open);
            Search search(bench.problem, *bench.candidates, neighbours, draft, {}, Random(seed));
            for (const auto order : bench.problem.open) {
                if (onlyImproves && draft.courierOf(order) == nobody)
                    continue;
                const double before = bench.recount(draft);
                const bool changed = move(search, donor, order);
                QVERIFY2(std::abs(bench.recount(draft) - before - search.change()) < recountTolerance,
                         qPrintable(QString::number(seed)));
                QVERIFY(!onlyImproves || (changed ? search.change() < 0 : search.changes() == 0));
                changes += search.change() != 0 ? 1 : 0;
                if (bench.random.chance(0.5)) {
                    search.undo();
                    QCOMPARE(bench.recount(draft), before);
                }
                search.keep();
            }
        }
        QVERIFY2(changes > 40, qPrintable(QString::number(changes)));
    }

    static void checkAgainstRecount(bool (*move)(Search&, Index))
    {
        checkAgainstRecount([move](Search& search, const Draft&, Index order) { return move(search, order); },
                            true);
    }

private slots:
    void replacingOneLongRouteWithAnotherLosesNoMemory()
    {
        dispatch::Stops kept(9);
        const auto* block = kept.data();
        kept = dispatch::Stops(8);
        QCOMPARE(kept.size(), 8);
        QCOMPARE(kept.data(), block);
    }

    void relocatingAnOrder() { checkAgainstRecount(relocateOrder); }
    void relocatingATrip() { checkAgainstRecount(relocateTrip); }
    void joiningABatch() { checkAgainstRecount(joinBatch); }
    void swappingOrders() { checkAgainstRecount(swapOrders); }
    void swappingTails() { checkAgainstRecount(swapTails); }

    void ruiningAndRecreating()
    {
        const auto move = [](Search& search, const Draft&, Index order) {
            ruinAndRecreate(search, order);
            return true;
        };
        checkAgainstRecount(move, false);
    }

    void exchangingRoutes()
    {
        const auto move = [](Search& search, const Draft& donor, Index order) {
            exchangeRoutes(search, donor, order, 1 + search.random.below(6));
            return true;
        };
        checkAgainstRecount(move, false);
    }

    void evolutionFindsCheaperPlansThanMatching()
    {
        int cheaper = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Workbench bench(seed);
            Draft draft(bench.problem);
            planByMatching(bench.problem, *bench.candidates, draft, 1);
            const double matched = bench.recount(draft);
            planByEvolution(bench.problem, *bench.candidates, draft, {.seed = seed});
            QVERIFY(bench.recount(draft) < matched + recountTolerance);
            cheaper += bench.recount(draft) < matched - 0.01 ? 1 : 0;
        }
        QVERIFY(cheaper >= 15);
    }

    void theTermsShownAddUpToWhatTheTripCosts()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Workbench bench(seed);
            const auto draft = bench.poorDraft();
            for (const auto order : bench.problem.open) {
                const auto courier = draft.courierOf(order);
                if (courier == nobody)
                    continue;
                const auto& stops = draft.route(courier).stops;
                const auto end = draft.tripOf(order).end;
                const auto added = plannedIn(TripRange{0, 0, end}.of(stops));
                const double rest = bench.recount(courier, without(stops, spanOf(added)));
                const Reasons reasons{.terms = termsOf(bench.problem, courier, stops, end)};
                QVERIFY(rest == impossible ||
                        std::abs(reasons.cost() - (bench.recount(courier, stops) - rest)) < recountTolerance);
            }
        }
    }

    void theAssignmentIsTheCheapestThereIs()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            std::vector<TripBids> trips(1 + random.below(6));
            for (auto& trip : trips) {
                trip.unassigned = random.between(5, 30);
                for (Index courier = 0; courier < 5; ++courier) {
                    if (random.chance(0.6))
                        trip.bids.push_back({courier, random.between(-5, 20)});
                }
            }
            const auto winners = solveAssignment(trips);
            double cost = 0;
            std::set<Index> couriers;
            for (std::size_t trip = 0; trip < trips.size(); ++trip) {
                const auto& [bids, unassigned] = trips[trip];
                cost += winners[trip] == nobody ? unassigned : bids[winners[trip]].cost;
                QVERIFY(winners[trip] == nobody || couriers.insert(bids[winners[trip]].courier).second);
            }
            QVERIFY(std::abs(cost - cheapestByTrial(trips)) < 1e-4);
        }
    }
};

TIFFIN_TEST(MovesTest)

} // namespace tiffin::test

#include "moves_test.moc"
