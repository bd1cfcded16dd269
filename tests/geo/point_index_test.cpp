#include "geo/point_index.h"
#include "tests/geo/made_up_maps.h"
#include "tests/geo/yardsticks.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class PointIndexTest : public QObject {
    Q_OBJECT

    using Indexes = std::vector<std::uint32_t>;
    static constexpr geo::Box city{{-5000, -5000}, {5000, 5000}};

    /// Some are scattered, some wait at one door, some stand on a lattice so that they tie, and one is far
    /// off.
    static std::vector<geo::Point> couriers(std::size_t count, Random& random)
    {
        std::vector<geo::Point> points{{4e6, -2e6}};
        while (points.size() < count) {
            const auto anywhere = pointIn(city, random);
            const geo::Point onLattice{500 * std::round(anywhere.x / 500),
                                       500 * std::round(anywhere.y / 500)};
            points.push_back(random.pick(std::array{anywhere, anywhere, onLattice, geo::Point{250, 250}}));
        }
        random.shuffle(points);
        return points;
    }

private slots:
    void nearestEqualsBruteForce()
    {
        Random random(1);
        for (const std::size_t size : {1, 2, 24, 25, 49, 50, 400, 3000}) {
            const auto points = couriers(size, random);
            const geo::PointIndex index(points);
            for (int query = 0; query < 60; ++query) {
                const auto centre =
                    query % 2 == 0 ? random.pick(points) : pointIn(widened(city, 3000_m), random);
                const auto count = random.below(60);
                QCOMPARE(index.nearest(centre, count), nearestByBruteForce(points, centre, count));
            }
        }
    }

    void radiusAndFilterEqualBruteForce()
    {
        Random random(2);
        const auto points = couriers(1000, random);
        const geo::PointIndex index(points);
        const auto isFree = [](std::uint32_t courier) { return courier % 3 == 0; };
        for (int query = 0; query < 100; ++query) {
            const auto centre = pointIn(city, random);
            const Metres radius{random.between(0, 4000)};
            auto expected = nearestByBruteForce(points, centre, points.size());
            std::erase_if(expected, [&](std::uint32_t i) { return distance(points[i], centre) > radius; });
            QCOMPARE(index.within(centre, radius), expected);

            std::erase_if(expected, std::not_fn(isFree));
            expected.resize(std::min<std::size_t>(expected.size(), 40));
            QCOMPARE(index.nearest(centre, 40, radius, isFree), expected);
        }
    }

    void pointAtTheRadiusCounts()
    {
        const geo::PointIndex index(std::vector<geo::Point>{{3001, 0}, {0, 3000}});
        QCOMPARE(index.within({}, 3000_m), Indexes{1});
        QCOMPARE(index.nearest({}, 40, 3000_m), Indexes{1});
    }

    void emptyIndexFindsNobody()
    {
        QCOMPARE(geo::PointIndex().nearest({}, 40), Indexes{});
        QCOMPARE(geo::PointIndex().within({}, 3000_m), Indexes{});
    }
};

TIFFIN_TEST(PointIndexTest)

} // namespace tiffin::test

#include "point_index_test.moc"
