#include "tests/access/audits.h"
#include "tests/access/paint_probe.h"
#include "tests/support/suite.h"
#include "ui/insights/chart_scene.h"
#include "ui/map/cartography.h"
#include "ui/map/sprites.h"
#include "ui/widgets/label.h"
#include "ui/widgets/marks.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tiffin::test {

using namespace ui;

/// The pairs that the tour may not meet: hovered and selected rows, every tone, and what is drawn into
/// pictures. It measures the rest as it is painted.
class ContrastTest : public QObject {
    Q_OBJECT

    static constexpr double forText = 4.5;
    static constexpr double forShapes = 3;

    static std::vector<Tone> tones()
    {
        std::vector<Tone> all;
        for (const auto& name : namesOf<Tone>())
            all.push_back(*enumNamed<Tone>(name));
        return all;
    }

    static std::vector<QColor> backgrounds()
    {
        return {theme().window, theme().panel, theme().card, theme().hover, theme().selected};
    }

    void expect(double least, const char* what, const QColor& ink, const std::vector<QColor>& grounds)
    {
        for (const auto& ground : grounds) {
            if (const double contrast = contrastOf(ink, ground); contrast < least)
                m_faults << QString("%1 %2 on %3 is %4").arg(what, ink.name(), ground.name()).arg(contrast);
        }
    }

    /// The most contrast that any pixel of a picture has with the ground that it is laid on.
    static double boldestIn(const QImage& picture, const QColor& ground)
    {
        double most = 1;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                most = std::max(most, contrastOf(picture.pixelColor(x, y), ground));
        }
        return most;
    }

    QStringList m_faults;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<ThemeKind>("kind");
        QTest::newRow("dark") << ThemeKind::Dark;
        QTest::newRow("light") << ThemeKind::Light;
    }

    void init()
    {
        QFETCH_GLOBAL(const ThemeKind, kind);
        applyTheme(kind);
    }

    void cleanup() { QCOMPARE(std::exchange(m_faults, {}).join("; "), QString()); }

    void theMeasureAgreesWithWcag()
    {
        QCOMPARE(qRound(100 * contrastOf(Qt::black, Qt::white)), 2100);
        QCOMPARE(qRound(100 * contrastOf(QColor(0x767676), Qt::white)), 454);
    }

    void aFaintLabelIsCaughtAsItIsPainted()
    {
        QWidget card;
        setVariant(&card, Variant::Card);
        mutedLabel("Legible", TextStyle::Small, &card)->move(10, 10);
        auto* faint = new QLabel("Faint", &card);
        faint->setStyleSheet("color: " + theme().edge.name());
        faint->move(10, 40);
        card.show();
        const auto faults = faultsOfContrast(card);
        QCOMPARE(faults.size(), 1);
        QVERIFY2(faults.front().contains("\"Faint\""), qPrintable(faults.front()));
    }

    void textAndInksAreLegibleOnEveryBackground()
    {
        expect(forText, "text", theme().text, backgrounds());
        expect(forText, "muted text", theme().mutedText, backgrounds());
        for (const auto tone : tones()) {
            const auto ink = theme().ink(tone);
            expect(forText, "ink", ink, backgrounds());
            for (const auto& colour : {ink, theme().text, theme().mutedText})
                expect(forText, "on a wash,", colour, {theme().wash(tone)});
            // Filled buttons, loud tables, and the headings of tickets that are ageing or late.
            expect(forText, "on an ink,", theme().onInk, {ink});
        }
    }

    void placeholdersAndSelectedTextAreLegible()
    {
        const auto palette = QApplication::palette();
        expect(forText, "placeholder", palette.color(QPalette::PlaceholderText), {theme().card});
        expect(forText, "selected", palette.color(QPalette::HighlightedText),
               {palette.color(QPalette::Highlight)});
    }

    void edgesAndMarksStandOut()
    {
        expect(forShapes, "edge", theme().edge, backgrounds());
        expect(forShapes, "a switch's knob", theme().onInk, {theme().edge});
        for (const auto tone : tones())
            expect(forShapes, "mark", markOf(tone, theme()), backgrounds());
        QFile arrow(":/icons/combo_arrow.svg");
        QVERIFY(arrow.open(QFile::ReadOnly));
        const auto stroke = QRegularExpression("#[0-9a-f]{6}").match(arrow.readAll()).captured();
        expect(forShapes, "arrow", QColor(stroke), {theme().card, theme().panel, theme().hover});
    }

    void aChartsBarsAndLinesStandOut()
    {
        for (const auto tone : tones()) {
            const Series bars{.shape = Series::Shape::Bars, .tone = tone};
            const Series line{.shape = Series::Shape::Line, .tone = tone};
            for (const auto& chart :
                 {Chart{.series = {bars}}, Chart{.series = {bars, line}}, Chart{.series = {line}}})
                expect(forShapes, "series", colourOf(chart, 0, theme()), {theme().card, theme().hover});
        }
    }

    void theMapsNamesAreLegibleOnTheirHalos()
    {
        const auto& ground = map::groundColours(theme().kind);
        expect(forText, "street", ground.streetName, {ground.land});
        expect(forText, "district", ground.districtName, {ground.land});
        expect(forText, "water", ground.waterName, {ground.water});
        expect(forText, "park", ground.parkName, {ground.park});
    }

    void markersAndCaptionsStandOutEvenWhenDimmed()
    {
        const auto& ground = map::groundColours(theme().kind);
        map::Sprites sprites;
        sprites.prepare(3);
        for (int index = 0; index <= static_cast<int>(map::Ink::Danger); ++index) {
            const auto ink = static_cast<map::Ink>(index);
            expect(forShapes, "marker", map::colourOf(ink), {ground.land, ground.park, ground.water});
            expect(forText, "a marker's figure", theme().onInk, {map::colourOf(ink)});

            auto marker = map::blankImage({40, 40}, 3);
            auto caption = marker;
            {
                QPainter onMarker(&marker);
                QPainter onCaption(&caption);
                sprites.paint(onMarker, {.shape = map::Shape::Disc, .ink = ink, .radius = 8, .dimmed = true},
                              {20, 20}, false);
                sprites.paint(onCaption, {.text = "Hill", .ink = ink, .dimmed = true}, {});
            }
            expect(forShapes, "dimmed marker", marker.pixelColor(60, 60), {ground.land});
            QVERIFY2(boldestIn(caption, ground.land) >= forText, qPrintable(map::colourOf(ink).name()));
        }
    }

    void noScreenHasColoursOfItsOwn()
    {
        // Paper and QR codes are black on white, and the palette's shade carries nothing.
        const QStringList sources{"theme.cpp",         "cartography.cpp", "symbols.cpp",
                                  "slip_painting.cpp", "qr_view.cpp",     "palette.cpp"};
        const QRegularExpression literal(
            R"(\b0x[0-9a-f]{6}\b|#[0-9a-f]{6}\b|QColor\(\d|Qt::(white|black|red|green|blue|yellow|gray)\b)");
        int read = 0;
        for (QDirIterator files(TIFFIN_UI_SOURCE, {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++read) {
            QFile file(files.next());
            QVERIFY(file.open(QFile::ReadOnly));
            if (!sources.contains(files.fileName()) && QString::fromUtf8(file.readAll()).contains(literal))
                m_faults << files.filePath();
        }
        QVERIFY(read > 100);
    }
};

TIFFIN_TEST(ContrastTest)

} // namespace tiffin::test

#include "contrast_test.moc"
