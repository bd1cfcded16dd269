#include "geo/street_map.h"
#include "tests/support/suite.h"
#include "tests/ui/location/map_server.h"
#include "tests/ui/map/map_user.h"
#include "ui/map/base_choice.h"
#include "ui/map/cartography.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace tiffin::test {

class TilesTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<geo::StreetMap> groundAt(GeoPoint origin)
    {
        return std::make_shared<geo::StreetMap>(
            geo::StreetMap{.attribution = "© Built-in",
                           .projection = geo::Projection(origin),
                           .bounds = {{-12'000, -12'000}, {12'000, 12'000}}});
    }

    /// The middle of the ring that the server has drawn near a pixel, if all of it has come.
    static std::optional<QPointF> ringNear(const QImage& picture, QPoint pixel)
    {
        constexpr int reach = 2 * MapServer::ringRadius;
        QRect ring;
        for (int y = pixel.y() - reach; y <= pixel.y() + reach; ++y) {
            for (int x = pixel.x() - reach; x <= pixel.x() + reach; ++x) {
                const auto colour = picture.valid(x, y) ? picture.pixel(x, y) : 0;
                if (qRed(colour) > 230 && qBlue(colour) > 230 && qGreen(colour) < 110)
                    ring |= QRect(x, y, 1, 1);
            }
        }
        const bool whole =
            ring.width() > MapServer::ringRadius && std::abs(ring.width() - ring.height()) <= 4;
        return whole ? std::optional(QRectF(ring).center()) : std::nullopt;
    }

    /// How many of the couriers in view stand within two pixels of the middle of their ring, and how many do
    /// not.
    static std::pair<int, int> registerOf(MapUser& user, const std::vector<CourierId>& couriers)
    {
        const auto picture = user.map.grab().toImage();
        std::pair<int, int> counts;
        for (const auto courier : couriers) {
            const auto pixel = user.map.positionOf(courier);
            if (!user.map.rect().adjusted(50, 80, -80, -70).contains(pixel))
                continue;
            const auto ring = ringNear(picture, pixel);
            ++(ring && QLineF(*ring, pixel).length() <= 2 ? counts.first : counts.second);
        }
        return counts;
    }

    static bool isInRegister(MapUser& user, const std::vector<CourierId>& couriers)
    {
        const auto [in, out] = registerOf(user, couriers);
        return in > 0 && out == 0;
    }

    static void savePicture(MapUser& user, const QString& name)
    {
        if (const auto folder = qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS"); !folder.isEmpty())
            user.map.grab().save(folder + "/tiles-" + QTest::currentDataTag() + "-" + name + ".png");
    }

    /// What a layer shows in the middle of a city, once its slow work has begun.
    static QRgb colourOf(ui::map::BaseLayer& layer)
    {
        const ui::map::Camera camera({37, 53}, 21, {400, 300}, 1);
        QImage picture(camera.size(), QImage::Format_RGB32);
        QPainter painter(&picture);
        layer.prepare(camera);
        layer.paint(painter, camera);
        return picture.pixel(207, 161);
    }

private slots:
    void init() { ui::applyTheme(ui::ThemeKind::Light); }

    void couriersStayInRegisterWhilePanningAndZooming_data()
    {
        QTest::addColumn<double>("lat");
        QTest::addColumn<double>("lon");
        QTest::newRow("bengaluru") << 12.97 << 77.59;
        QTest::newRow("tromso") << 69.65 << 18.96;
        QTest::newRow("ushuaia") << -54.8 << -68.3;
    }

    void couriersStayInRegisterWhilePanningAndZooming()
    {
        QFETCH(double, lat);
        QFETCH(double, lon);
        const auto ground = groundAt({lat, lon});
        const std::vector<geo::Point> points{
            {2500, 1500}, {-6000, 5000}, {7000, 5500}, {-7000, -5000}, {6000, -5500}};
        std::vector<GeoPoint> places(points.size());
        std::ranges::transform(points, places.begin(),
                               [&](auto point) { return ground->projection.toGlobe(point); });
        MapServer server(places);
        MapUser user({}, ground);
        ui::applyTheme(ui::ThemeKind::Light);
        std::vector<CourierId> couriers(points.size());
        std::ranges::transform(points, couriers.begin(),
                               [&](auto point) { return user.town.addCourier(point, {.name = "Rider"}); });
        user.town.advance(5s);
        user.look();
        for (int turn = 0; turn < 20 && user.map.camera().metresPerPixel() < 35; ++turn)
            user.roll(user.map.rect().center(), -1);
        QTRY_COMPARE(registerOf(user, couriers), std::pair(5, 0));
        savePicture(user, "city");

        // In the very frame of the pan, with the button still down.
        user.pull({450, 420}, {497, 391});
        QVERIFY(isInRegister(user, couriers));
        savePicture(user, "panning");
        user.letGo({497, 391});

        for (int turn = 0; turn < 8; ++turn) {
            user.roll(user.map.positionOf(couriers.front()) + QPoint(9, -7), 2);
            QTRY_VERIFY(isInRegister(user, couriers));
            if (turn == 1)
                savePicture(user, "zoomed");
        }
        QCOMPARE(server.strays, QStringList());
    }

    void theBuiltInLayerShowsUntilTheServerIsBack()
    {
        MapServer server;
        server.setOn(false);
        const auto ground = groundAt({60.17, 24.94});
        const auto layer = ui::map::makeBaseLayer(ground, ground->projection);
        QCOMPARE(colourOf(*layer), ui::map::groundColours(ui::ThemeKind::Light).land.rgb());
        QCOMPARE(layer->attribution(), "© Built-in");

        server.setOn(true);
        QTRY_COMPARE_WITH_TIMEOUT((colourOf(*layer), layer->attribution()), "© Loopback tiles", 60'000);
        QCOMPARE(colourOf(*layer), MapServer::paper);
    }

    void tilesOnDiskShowWithoutANetwork()
    {
        MapServer server;
        const auto ground = groundAt({60.17, 24.94});
        auto layer = ui::map::makeBaseLayer(ground, ground->projection);
        QTRY_COMPARE((colourOf(*layer), layer->attribution()), "© Loopback tiles");

        server.setOn(false);
        layer.reset();
        layer = ui::map::makeBaseLayer(ground, ground->projection);
        QTRY_COMPARE(colourOf(*layer), MapServer::paper);

        ui::applyTheme(ui::ThemeKind::Dark);
        QVERIFY(qGray(colourOf(*layer)) < 50);
    }

    void aMadeUpCityGetsNoTiles()
    {
        const MapServer server;
        const auto ground = groundAt({60.17, 24.94});
        const auto real = ui::map::makeBaseLayer(ground, ground->projection);
        ground->madeUp = true;
        const auto madeUp = ui::map::makeBaseLayer(ground, ground->projection);
        QTRY_COMPARE((colourOf(*madeUp), colourOf(*real)), MapServer::paper);
        QCOMPARE((colourOf(*madeUp), madeUp->attribution()), "© Built-in");
    }
};

TIFFIN_TEST(TilesTest)

} // namespace tiffin::test

#include "tiles_test.moc"
