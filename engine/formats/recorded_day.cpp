#include "formats/recorded_day.h"

#include "formats/recorded_day_table.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace tiffin::formats {
namespace {

constexpr int latestMinute = 7 * 24 * 60;
constexpr int longestService = 120;

class DayReader {
    Q_DECLARE_TR_FUNCTIONS(DayReader)

public:
    explicit DayReader(const QString& folder) : m_folder(QDir::cleanPath(folder)) {}

    Result<RecordedDay> read()
    {
        if (!m_folder.exists()) {
            const auto sentence = QFileInfo::exists(m_folder.path())
                                      ? tr("%1 is a file, but a recorded day is a folder of four files.")
                                      : tr("There is no folder %1 to read a recorded day from.");
            return Error{ErrorCode::BadFile, sentence.arg(QDir::toNativeSeparators(m_folder.path()))};
        }
        m_day.name = QDir(m_folder.absolutePath()).dirName();
        TIFFIN_TRY(readRestaurants());
        TIFFIN_TRY(readOrders());
        TIFFIN_TRY(readCouriers());
        TIFFIN_TRY(readParameters());
        return std::move(m_day);
    }

private:
    Result<> readRestaurants()
    {
        DayTable table(m_folder.filePath("restaurants.txt"), {"restaurant", "x", "y"});
        while (table.next()) {
            m_restaurants.insert(table.text(0), m_day.restaurants.size());
            m_day.restaurants.push_back({nameIn(table), pointIn(table)});
        }
        return table.result();
    }

    Result<> readOrders()
    {
        DayTable table(m_folder.filePath("orders.txt"),
                       {"order", "x", "y", "placement_time", "restaurant", "ready_time"});
        while (table.next()) {
            const RecordedOrder order{nameIn(table), pointIn(table), minuteIn(table, 3),
                                      m_restaurants.value(table.text(4)), minuteIn(table, 5)};
            if (!m_restaurants.contains(table.text(4)))
                table.refuse(tr("the restaurant \"%1\" is not in restaurants.txt").arg(table.text(4)));
            if (order.readyAt < order.placedAt)
                table.refuse(tr("the order %1 is ready before it is placed").arg(order.name));
            m_day.orders.push_back(order);
        }
        return table.result();
    }

    Result<> readCouriers()
    {
        DayTable table(m_folder.filePath("couriers.txt"), {"courier", "x", "y", "on_time", "off_time"});
        while (table.next()) {
            const RecordedCourier courier{nameIn(table), pointIn(table), minuteIn(table, 3),
                                          minuteIn(table, 4)};
            if (courier.offAt < courier.onAt)
                table.refuse(tr("the shift of %1 ends before it starts").arg(courier.name));
            m_day.couriers.push_back(courier);
        }
        return table.result();
    }

    Result<> readParameters()
    {
        DayTable table(m_folder.filePath("instance_parameters.txt"),
                       {"meters_per_minute", "pickup service minutes", "dropoff service minutes",
                        "target click-to-door"});
        if (table.next()) {
            m_day.metresPerMinute = table.number(0, 10, 10'000);
            m_day.pickupService = Minutes(table.wholeNumber(1, longestService));
            m_day.dropoffService = Minutes(table.wholeNumber(2, longestService));
            m_day.targetClickToDoor = minuteIn(table, 3);
        }
        if (table.next())
            table.refuse(tr("a day has only one row of parameters"));
        return table.result();
    }

    /// A solution's files part names by spaces, mix the three kinds, and call a courier's first place 0.
    QString nameIn(DayTable& table)
    {
        auto name = table.text(0);
        if (name.size() > 100)
            table.refuse(tr("the name is longer than 100 characters"));
        if (name == "0" || std::ranges::any_of(name, [](QChar letter) { return letter.isSpace(); }))
            table.refuse(tr("\"%1\" cannot be a name, which is one word other than 0").arg(name));
        if (m_names.contains(name))
            table.refuse(tr("the name %1 is already used in this day").arg(name));
        m_names.insert(name);
        return name;
    }

    static geo::Point pointIn(DayTable& table) { return {table.metres(1), table.metres(2)}; }

    static Minutes minuteIn(DayTable& table, qsizetype column)
    {
        return Minutes(table.wholeNumber(column, latestMinute));
    }

    QDir m_folder;
    RecordedDay m_day;
    QSet<QString> m_names;
    QHash<QString, std::size_t> m_restaurants;
};

} // namespace

Minutes RecordedDay::travel(geo::Point from, geo::Point to) const
{
    return Minutes(static_cast<Minutes::rep>(std::ceil(geo::distance(from, to).value / metresPerMinute)));
}

Result<RecordedDay> readRecordedDay(const QString& folder)
{
    return DayReader(folder).read();
}

} // namespace tiffin::formats
