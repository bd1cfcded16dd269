#include "tests/support/suite.h"
#include "tests/support/town.h"
#include "tests/ui/location/map_server.h"
#include "ui/forms/place_field.h"
#include "ui/widgets/theme.h"

#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QUrlQuery>

namespace tiffin::test {

class OnlineSearchTest : public QObject {
    Q_OBJECT

    struct Clerk {
        Clerk() : field(town.client())
        {
            field.resize(500, 400);
            field.show();
            field.activateWindow();
            field.setFocus();
            if (!QTest::qWaitFor([this] { return field.isReady() && field.lineEdit()->hasFocus(); }))
                throw std::runtime_error("The field never became ready.");
        }

        void searchFor(const QString& text) const
        {
            QTest::keyClicks(field.lineEdit(), text);
            QTest::keyClick(field.lineEdit(), Qt::Key_Return);
        }
        QString status() const { return field.findChild<QLabel*>("placeStatus")->text(); }

        MapServer server;
        Town town;
        ui::PlaceField field;
    };

private slots:
    void initTestCase() { ui::applyTheme(ui::ThemeKind::Light); }

    void anAddressIsSentOnlyWhenAskedAndCanBeTaken()
    {
        Clerk clerk;
        const QJsonObject found{{"lat", "12.9751"},
                                {"lon", "77.6042"},
                                {"display_name", "14, Church Street, Bengaluru, India"},
                                {"address", QJsonObject{{"road", "Church Street"}, {"house_number", "14"}}}};
        clerk.server.answer = QJsonDocument(QJsonArray{found}).toJson();
        clerk.searchFor("14 church st & co");
        QTRY_COMPARE(clerk.status(), "© Loopback search");
        QCOMPARE(clerk.server.searches.size(), 1U);
        QCOMPARE(clerk.server.searches[0].path(), "/search");
        QCOMPARE(QUrlQuery(clerk.server.searches[0]).queryItemValue("q", QUrl::FullyDecoded),
                 "14 church st & co");

        QTest::keyClick(clerk.field.lineEdit(), Qt::Key_Return);
        QVERIFY(clerk.field.place());
        QCOMPARE(clerk.field.place()->location, (GeoPoint{12.9751, 77.6042}));
        QCOMPARE(clerk.field.place()->address, "14, Church Street");
        QVERIFY(clerk.status().contains("© Loopback search"));
        QCOMPARE(clerk.server.strays, QStringList());
    }

    void nothingFoundAndNoAnswerAreToldApart()
    {
        Clerk clerk;
        clerk.searchFor("nowhere");
        QTRY_COMPARE(clerk.status(), "Nothing was found online. Click the map.");
        clerk.server.setOn(false);
        clerk.searchFor(" lane");
        QTRY_COMPARE(clerk.status(), "The search server does not answer.");
        QVERIFY(!clerk.field.place());
        QCOMPARE(clerk.field.lineEdit()->text(), "nowhere lane");
    }
};

TIFFIN_TEST(OnlineSearchTest)

} // namespace tiffin::test

#include "online_search_test.moc"
