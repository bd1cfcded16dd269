#include "core/random.h"
#include "tests/formats/day_folder.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace tiffin::test {

class RecordedDayTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFile()
    {
        const auto day = DayFolder().read();
        QVERIFY(day);
        QCOMPARE(day->metresPerMinute, 320);
        QCOMPARE(day->pickupService, 4min);
        QCOMPARE(day->dropoffService, 2min);
        QCOMPARE(day->targetClickToDoor, 40min);
        QCOMPARE(day->restaurants.at(1).point, (geo::Point{1000, 0}));
        QCOMPARE(day->couriers.at(0).onAt, 5min);
        QCOMPARE(day->couriers.at(0).offAt, 120min);
    }

    void travelRoundsUpToAWholeMinute()
    {
        const auto day = DayFolder().read();
        QCOMPARE(day->travel({}, {}), 0min);
        QCOMPARE(day->travel({}, {0, 640}), 2min);
        QCOMPARE(day->travel({}, {0, 641}), 3min);
    }

    void readsOrdersHoweverTheyWereSaved_data()
    {
        const auto with = [](const char* before, const char* after) {
            return QByteArray(DayFolder::orders).replace(before, after);
        };
        const QByteArray plain = DayFolder::orders;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as published") << plain;
        QTest::newRow("Windows line ends") << with("\n", "\r\n");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        QTest::newRow("decimals") << with("\t300\t", "\t30.125\t");
        QTest::newRow("semicolons") << with("\t", ";");
        QTest::newRow("runs of spaces") << with("\t", "   ");
        QTest::newRow("quoted cells") << with("r2", "\"r2\"");
        QTest::newRow("blank rows") << with("\n", "\n\t\t\n");
        QTest::newRow("a title") << "Friday's orders\n\n" + plain;
        QTest::newRow("respelt header") << with("ready_time", "Ready Time");
        QTest::newRow("another column") << with("\n", "\tnote\n");
        QTest::newRow("no last line end") << plain.trimmed();
    }

    void readsOrdersHoweverTheyWereSaved()
    {
        QFETCH(QByteArray, bytes);
        const DayFolder folder;
        folder.write("orders.txt", bytes);
        const auto day = folder.read();
        QCOMPARE(day ? QString() : day.error().message, QString());
        QCOMPARE(day->orders.size(), 3U);
        const auto& last = day->orders.back();
        QCOMPARE(last.name, "o3");
        QCOMPARE(last.dropoff, (geo::Point{1000, -321}));
        QCOMPARE(last.placedAt, 30min);
        QCOMPARE(last.restaurant, 1U);
        QCOMPARE(last.readyAt, 45min);
    }

    void aBadFileGetsOneSentence_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* file, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << QString(file) << bytes << QString(cause);
        };
        const auto order = [&](const char* name, const char* line, const char* cause) {
            row(name, "orders.txt", QByteArray(DayFolder::orders) + line, cause);
        };
        order("unknown restaurant", "o4\t1\t1\t5\tr9\t9\n",
              ", line 5: the restaurant \"r9\" is not in restaurants.txt.");
        order("truncated", "o4\t1\t1\t5", ", line 5: the row ends before the column \"restaurant\".");
        order("a gap", "o4\t\t1\t5\tr1\t9\n", ", line 5: the column \"x\" is empty.");
        order("too wide", "o4\t1\t1\t5\tr1\t9\t3\n",
              ", line 5: the row has more values than the header has columns.");
        order("ambiguous number", "o4\t1,234\t1\t5\tr1\t9\n",
              ", line 5: x is \"1,234\", which is not a plain number such as 1234.5.");
        order("negative time", "o4\t1\t1\t-5\tr1\t9\n",
              ", line 5: placement_time is -5, which is not between 0 and 10080.");
        order("part of a minute", "o4\t1\t1\t5.5\tr1\t9\n",
              ", line 5: placement_time is 5.5, which is not a whole number.");
        order("ready too soon", "o4\t1\t1\t5\tr1\t4\n",
              ", line 5: the order o4 is ready before it is placed.");
        order("repeated name", "o1\t1\t1\t5\tr1\t9\n", ", line 5: the name o1 is already used in this day.");
        order("name with a space", "o 4\t1\t1\t5\tr1\t9\n",
              ", line 5: \"o 4\" cannot be a name, which is one word other than 0.");
        row("points between thousands", "restaurants.txt", "restaurant x y\nr1 9.131 12.040\nr2 870 3.500\n",
            " has places such as 9.131, which must be metres with no mark between the thousands.");
        row("empty", "couriers.txt", "", " is empty.");
        row("a picture", "couriers.txt", QByteArray("\x89PNG\r\n\0\0", 8), " is not a text file.");
        row("header alone", "restaurants.txt", "restaurant\tx\ty\n", " has no rows below its header.");
        row("another file", "couriers.txt", DayFolder::orders,
            ", line 1: the header has no column \"courier\".");
        row("backward shift", "couriers.txt", "courier x y on_time off_time\nc1 0 0 9 5",
            ", line 2: the shift of c1 ends before it starts.");
        row("no speed", "instance_parameters.txt",
            DayFolder().contents("instance_parameters.txt").replace("320", "0"),
            ", line 2: meters_per_minute is 0, which is not between 10 and 10000.");
    }

    void aBadFileGetsOneSentence()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const DayFolder folder;
        folder.write(file, bytes);
        const auto day = folder.read();
        QVERIFY(!day);
        QCOMPARE(day.error().code, ErrorCode::BadFile);
        QCOMPARE(day.error().message, folder.path(file) + cause);
    }

    void whatIsMissingIsNamed()
    {
        const DayFolder folder;
        const auto refusalOf = [](const QString& path) {
            return formats::readRecordedDay(path).error().message;
        };
        QCOMPARE(refusalOf(folder.path("monday")),
                 "There is no folder " + folder.path("monday") + " to read a recorded day from.");
        QCOMPARE(refusalOf(folder.path("orders.txt")),
                 folder.path("orders.txt") + " is a file, but a recorded day is a folder of four files.");
        QVERIFY(QFile::remove(folder.path("couriers.txt")));
        QCOMPARE(refusalOf(folder.path()),
                 folder.path("couriers.txt") + " is missing, and a recorded day needs it.");
    }

    void aDamagedFileIsReadSoundlyOrRefusedByName()
    {
        const DayFolder folder;
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            QByteArray bytes = DayFolder::orders;
            const auto anywhere = [&] { return static_cast<qsizetype>(random.below(bytes.size())); };
            const auto damaged = anywhere();
            bytes[damaged] = random.pick("\t\n\" -.e9r\xFF");
            if (random.chance(0.3))
                bytes.truncate(anywhere());
            folder.write("orders.txt", bytes);
            const auto day = folder.read();
            if (!day) {
                QVERIFY2(day.error().message.startsWith(folder.path("orders.txt")), bytes);
                continue;
            }
            for (const auto& order : day->orders)
                QVERIFY2(order.restaurant < 2 && order.placedAt >= 0min && order.readyAt >= order.placedAt,
                         bytes);
        }
    }

    void readsEveryPublishedDay()
    {
        TIFFIN_NEEDS_DATA();
        const auto folders = QDir(dataPath("mdrp")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const auto& folder : folders) {
            const auto day = formats::readRecordedDay(folder.filePath());
            QCOMPARE(day ? QString() : day.error().message, QString());
            QCOMPARE(day->name, folder.fileName());
        }
    }
};

TIFFIN_TEST(RecordedDayTest)

} // namespace tiffin::test

#include "recorded_day_test.moc"
