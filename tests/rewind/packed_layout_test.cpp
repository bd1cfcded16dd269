#include "client/packed_frame.h"
#include "protocol/events.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tiffin::test {
namespace {

/// By its path, each record's fields with their types, and each enum's enumerators, in the order that packs
/// them.
using PackedLayout = QMap<QString, QStringList>;

template <class T>
QString scalarName()
{
    constexpr std::array names{"flag",  "real",     "text", "time",  "seconds",
                               "money", "currency", "rate", "metres"};
    constexpr std::array matches{
        std::is_same_v<T, bool>,     std::is_same_v<T, double>,  std::is_same_v<T, QString>,
        std::is_same_v<T, Time>,     std::is_same_v<T, Seconds>, std::is_same_v<T, Money>,
        std::is_same_v<T, Currency>, std::is_same_v<T, Rate>,    std::is_same_v<T, Metres>};
    constexpr auto index = static_cast<std::size_t>(std::ranges::find(matches, true) - matches.begin());
    static_assert(index < names.size() || std::is_integral_v<T> || isA<T, Id>);
    return index < names.size() ? names.at(index) : "integer";
}

/// Adds a type and all within it, and gives the word for it.
template <class T>
QString addToLayout(PackedLayout& layout, const QString& path)
{
    if constexpr (Record<T>) {
        const T record{};
        QStringList fields;
        forEachField(record, [&]<class Field>(const std::string& name, const Field&) {
            const auto field = QString::fromStdString(name);
            fields << field + u':' + addToLayout<Field>(layout, path + u'.' + field);
        });
        layout[path] = fields;
        return "record";
    } else if constexpr (NamedEnum<T>) {
        for (const auto& name : namesOf<T>())
            layout[path] << QString::fromStdString(name);
        return "enum";
    } else if constexpr (isA<T, std::vector>) {
        return addToLayout<typename T::value_type>(layout, path) + "[]";
    } else if constexpr (isA<T, std::optional>) {
        return addToLayout<typename T::value_type>(layout, path) + u'?';
    } else {
        return scalarName<T>();
    }
}

template <class T>
PackedLayout packedLayoutOf()
{
    PackedLayout layout;
    addToLayout<T>(layout, "row");
    return layout;
}

PackedLayout layoutOfAllThatIsStored()
{
    PackedLayout layout;
    forEachRowType([&]<class Row>(const Row&) {
        addToLayout<Row>(layout, QString::fromStdString(std::string(Row::table)));
    });
    addToLayout<PackedFrame>(layout, "trail_frames");
    return layout;
}

/// The paths at which bytes of the stored layout would read wrongly.
QStringList misreadPaths(const PackedLayout& stored, const PackedLayout& present)
{
    QStringList paths;
    for (const auto& [path, words] : stored.asKeyValueRange()) {
        if (present.value(path).mid(0, words.size()) != words)
            paths << path;
    }
    return paths;
}

PackedLayout readLayout(QFile& file)
{
    PackedLayout layout;
    while (!file.atEnd()) {
        auto words = QString::fromUtf8(file.readLine()).trimmed().split(u' ');
        const auto path = words.takeFirst();
        layout[path] = words;
    }
    return layout;
}

void writeLayout(QFile& file, const PackedLayout& layout)
{
    for (const auto& [path, words] : layout.asKeyValueRange())
        file.write((path + u' ' + words.join(u' ') + u'\n').toUtf8());
}

TIFFIN_ENUM(Spice, Mild, Hot)
TIFFIN_ENUM(SpiceAppended, Mild, Hot, Fiery)
TIFFIN_ENUM(SpiceInserted, Mild, Medium, Hot)

template <class Heat, class Count = int>
struct Curry {
    Count portions{};
    std::vector<Heat> heat;
    TIFFIN_FIELDS(portions, heat)
};

struct CurryAppended : Curry<Spice> {
    int sides = 0;
    TIFFIN_FIELDS(portions, heat, sides)
};

struct CurryInserted : CurryAppended {
    TIFFIN_FIELDS(sides, portions, heat)
};

} // namespace

class PackedLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void storedCheckpointsAndTrailsStillRead()
    {
        QFile pinned(QFileInfo(__FILE__).dir().filePath("packed_layout.txt"));
        QVERIFY(pinned.open(QFile::ReadOnly));
        const auto stored = readLayout(pinned);
        const auto present = layoutOfAllThatIsStored();
        const auto misread = misreadPaths(stored, present);
        QVERIFY2(misread.empty(),
                 qPrintable("Stored history would be misread. Add only at the end of " + misread.join(", ")));

        if (stored != present && qEnvironmentVariableIsSet("TIFFIN_PIN_LAYOUT")) {
            pinned.close();
            QVERIFY(pinned.open(QFile::WriteOnly));
            return writeLayout(pinned, present);
        }
        QVERIFY2(stored == present, "The layout has grown safely. Run this again with TIFFIN_PIN_LAYOUT=1.");
    }

    void onlyAnAdditionAtTheEndIsSafe()
    {
        const auto stored = packedLayoutOf<Curry<Spice>>();
        const auto misread = [&](const PackedLayout& present) {
            return misreadPaths(stored, present).join(u' ');
        };
        QCOMPARE(misread(packedLayoutOf<CurryAppended>()), "");
        QCOMPARE(misread(packedLayoutOf<Curry<SpiceAppended>>()), "");
        QCOMPARE(misread(packedLayoutOf<CurryInserted>()), "row");
        QCOMPARE(misread(packedLayoutOf<Curry<SpiceInserted>>()), "row.heat");
        QCOMPARE(misread(packedLayoutOf<Curry<Spice, std::optional<int>>>()), "row");
        QCOMPARE(misreadPaths(packedLayoutOf<CurryAppended>(), stored).join(u' '), "row");
    }
};

TIFFIN_TEST(PackedLayoutTest)

} // namespace tiffin::test

#include "packed_layout_test.moc"
