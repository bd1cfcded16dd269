// Usage: search_benchmarks DB [ORDERS]
// Fills an empty database, and times the engine's search beside a scan with LIKE.

#include "catalog/customers.h"
#include "catalog/search_terms.h"
#include "core/random.h"
#include "core/search_key.h"
#include "orders/search.h"
#include "store/migrations.h"
#include "workflows/workflows.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace tiffin::test {
namespace {

constexpr int ordersEachDay = 2740;
constexpr int restaurantCount = 200;
constexpr int ordersEachCustomer = 3;
constexpr RestaurantId withoutReferences{7};

/// Nobody lives on both a street and a road, so those two words are the most work that finds nothing.
constexpr std::array streetKinds{"Street", "Road"};

/// One of `count` made-up words, the first ones far more often.
QString drawWord(Random& luck, double count, int salt)
{
    static const auto syllables =
        QString("ma ri an ko sa te lu vi jo ne ha pe do ki ra el bo mi ta ul").split(u' ');
    QString word;
    for (auto rank = static_cast<int>(std::pow(count, luck.unit())) * 7 + salt; rank > 0 || word.size() < 4;
         rank /= 20)
        word += syllables[rank % 20];
    return word;
}

catalog::Customer customerNumbered(std::int64_t id)
{
    Random luck(static_cast<std::uint64_t>(id));
    const QString name =
        id == 1 ? QString("Zebedee Quigley") : drawWord(luck, 2000, 0) + u' ' + drawWord(luck, 50'000, 1);
    const auto address =
        QString("%1 %2 %3")
            .arg(QString::number(1 + luck.below(200)), drawWord(luck, 5000, 2), luck.pick(streetKinds));
    return {.id = {id},
            .name = name,
            .phone = "+9198" + QString::number(10'000'000 + id * 7919 % 90'000'000),
            .address = address,
            .searchText = searchKey(name + u' ' + address)};
}

double millisOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

class Archive {
public:
    explicit Archive(const QString& location)
        : m_connection(store::open(location, store::IfMissing::Create).value())
    {
        m_city = workflows::foundCity(*m_connection,
                                      {{}, "Pune", "Asia/Kolkata", *Currency::fromCode(u"INR"), "IN"}, m_now)
                     .value();
        within(store::Access::Write, [](store::Transaction& tx) {
            for (int index = 0; index < restaurantCount; ++index)
                tx.add(Restaurant{.name = "Restaurant " + QString::number(index), .location = {18.5, 73.8}});
        });
    }

    void within(store::Access access, const std::function<void(store::Transaction&)>& work,
                const Actor& actor = Actor::dispatcher())
    {
        const auto done = store::transact(*m_connection, access, [&] {
            store::Transaction tx(*m_connection, m_city, m_now, actor);
            work(tx);
        });
        if (!done)
            qFatal("%s", qPrintable(done.error().message));
    }

    /// It writes only the rows that a search reads. The index is made by the engine's own code.
    void fill(std::int64_t orders)
    {
        constexpr std::int64_t batch = 30'000;
        for (std::int64_t first = 1; first <= orders; first += batch) {
            within(store::Access::Write, [&](store::Transaction& tx) {
                const auto last = std::min(orders, first + batch - 1);
                const auto customers = m_customers;
                for (auto id = first; id <= last; ++id)
                    addOrder(tx, id);
                orders::orderIndex().follow(tx, tx.count("orders", last - first + 1));
                catalog::customerIndex().follow(tx, tx.count("customers", m_customers - customers));
            });
        }
        if (m_connection->dialect() == store::Dialect::Postgres)
            m_connection->script("ANALYZE");
        m_connection->rest();
    }

private:
    void addOrder(store::Transaction& tx, std::int64_t id)
    {
        const bool isNew = id % ordersEachCustomer == 1;
        m_customers += isNew ? 1 : 0;
        const auto regular =
            2 + static_cast<std::int64_t>(m_luck.below(static_cast<std::size_t>(m_customers)));
        const auto customer =
            customerNumbered(isNew || m_customers == 1 ? m_customers : std::min(regular, m_customers));
        if (isNew)
            tx.insert(customer);
        const RestaurantId restaurant{id == 1 ? 2
                                              : 1 + static_cast<std::int64_t>(m_luck.below(restaurantCount))};
        tx.insert(Order{.id = {id},
                        .number = static_cast<int>(1 + id % ordersEachDay),
                        .restaurantId = restaurant,
                        .customerId = customer.id,
                        .placedAt = m_now - 24h * 400 + 30s * id});
        tx.insert(OrderDetails{.id = {id},
                               .customerName = customer.name,
                               .phone = *customer.phone,
                               .address = customer.address,
                               .reference = restaurant.value == withoutReferences.value
                                                ? QString()
                                                : QString("WEB-%1").arg(5'000'000 + id)});
        tx.takeChanges();
    }

    std::unique_ptr<store::Connection> m_connection;
    City m_city;
    Time m_now = std::chrono::sys_days(std::chrono::year(2026) / 5 / 15);
    Random m_luck{1};
    std::int64_t m_customers = 0;
};

/// The plain way: every word somewhere in the order, newest first. It does less, as it finds no customers.
void scan(store::Transaction& tx, const QString& text)
{
    auto sql = QString("SELECT o.id FROM orders o JOIN order_details d ON d.city_id = o.city_id AND d.id = "
                       "o.id WHERE o.city_id = :city");
    if (tx.actor().role == Role::Restaurant)
        sql += " AND o.restaurant_id = " + QString::number(tx.actor().id);
    for (const auto& word : text.toLower().remove(u'#').split(u' '))
        sql += " AND LOWER(o.number || ' ' || customer_name || ' ' || address || ' ' || reference || ' ' || "
               "phone) LIKE '%" +
               word + "%'";
    tx.column<OrderId>(sql.toStdString() + " ORDER BY o.id DESC LIMIT 16");
}

/// Gives the slowest of several runs, the first of which may find its pages cold.
double timeSearch(Archive& archive, const char* kind, const QString& text,
                  const Actor& actor = Actor::dispatcher())
{
    std::vector<double> times;
    std::size_t found = 0;
    constexpr int runs = 7;
    times.reserve(runs);
    for (int run = 0; run < runs; ++run) {
        times.push_back(millisOf([&] {
            archive.within(
                store::Access::Read,
                [&](store::Transaction& tx) { found = orders::search(tx, {text, 16})->orders.size(); },
                actor);
        }));
    }
    std::ranges::sort(times);
    const auto plain = millisOf(
        [&] { archive.within(store::Access::Read, [&](store::Transaction& tx) { scan(tx, text); }, actor); });
    std::printf("%-38s %-22s %6zu %9.2f %9.2f %9.1f\n", kind, qPrintable(text), found,
                times[times.size() / 2], times.back(), plain);
    return times.back();
}

void timeSearches(Archive& archive)
{
    const auto oldest = customerNumbered(1);
    std::printf("%-38s %-22s %6s %9s %9s %9s\n", "Query", "Text", "Found", "Median ms", "Worst ms",
                "Scan ms");
    const std::initializer_list<std::pair<const char*, QString>> queries{
        {"an order's number", "#1234"},
        {"a number, or a phone's end", "1234"},
        {"the oldest order's reference", "WEB-5000001"},
        {"the oldest customer's name", "zebedee quig"},
        {"the oldest customer's phone", oldest.phone->mid(3)},
        {"the oldest customer's address", oldest.address},
        {"one letter", "m"},
        {"a common beginning", "ma"},
        {"the start of every phone", "098"},
        {"a word that nobody has", "xylophone"},
        {"a rare word and a common one", "street zebedee"},
        {"two common words, never together", "street road"},
        {"common beginnings, never together", "ma ri ko st ro"},
        {"eight initials, never together", "m r a k s t l v"},
        {"a clash behind every order's words", "web 5 980 st ro"}};
    double worst = 0;
    for (const auto& [kind, text] : queries)
        worst = std::max(worst, timeSearch(archive, kind, text));
    for (const auto* text : {"web", "web 50", "street road"})
        worst = std::max(worst, timeSearch(archive, "as a restaurant, what only others have", text,
                                           Actor::restaurant(withoutReferences)));
    std::printf("Slowest search: %.1f ms\n", worst);
}

/// Each order is committed durably on its own. Those that are not indexed come last, so none is made up for.
void timePlacing(Archive& archive)
{
    constexpr int count = 600;
    for (std::int64_t placed = 0; const bool indexed : {true, false}) {
        const auto total = millisOf([&] {
            for (int index = 0; index < count; ++index) {
                const auto customer = customerNumbered(2 + placed++);
                archive.within(store::Access::Write, [&](store::Transaction& tx) {
                    workflows::placeOrder(tx, {.restaurantId = {1},
                                               .kind = OrderKind::Parcel,
                                               .customer = {customer.name, *customer.phone},
                                               .dropoff = PlaceOrder::Dropoff{18.51, 73.8, customer.address}})
                        .value();
                    if (indexed)
                        orders::indexChanges(tx);
                });
            }
        });
        std::printf("Placing an order %s the index: %.3f ms\n", indexed ? "with" : "without", total / count);
    }
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    using namespace tiffin::test;
    const QCoreApplication application(argc, argv);
    const auto arguments = QCoreApplication::arguments();
    const auto orders = arguments.value(2, "1000000").toLongLong();
    if (arguments.size() < 2 || orders < 10'000) {
        std::fputs("Usage: search_benchmarks DB [ORDERS], with an empty database and 10000 orders or more\n",
                   stderr);
        return 2;
    }
    Archive archive(arguments[1]);
    std::printf("Filled with %lld orders in %.0f s\n", orders,
                millisOf([&] { archive.fill(orders); }) / 1000);
    timeSearches(archive);
    timePlacing(archive);
}
