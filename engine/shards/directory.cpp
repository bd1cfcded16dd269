#include "shards/directory.h"

#include <QCryptographicHash>

#include <map>

namespace tiffin::shards {
namespace {

constexpr std::int64_t customersAtOnce = 200;

struct DirectoryMark {
    std::int64_t listedTo = 0;
    std::int64_t version = 0;
};

struct DirectoryNews {
    /// Empty for a customer who has been erased.
    std::map<std::int64_t, QByteArray> hashes;
    std::map<std::int64_t, std::int64_t> revisions;
    std::int64_t listedTo = 0;
};

QByteArray hashOfPhone(QByteArrayView phone)
{
    constexpr qsizetype keptBytes = 16;
    return QCryptographicHash::hash(phone, QCryptographicHash::Sha256).left(keptBytes).toHex();
}

// Ids come from a counter that stays locked until the commit, so none can appear below the mark later.
DirectoryNews readNews(store::Connection& shard, CityId city, std::int64_t listedTo)
{
    DirectoryNews news{.listedTo = listedTo};
    const auto note = [&](const store::Cursor& row) {
        news.hashes[row.integer(0)] = row.isNull(1) ? QByteArray() : hashOfPhone(row.text(1));
    };
    shard.run("SELECT id, phone FROM customers WHERE city_id = ? AND id > ? ORDER BY id LIMIT ?",
              store::Values{city.value, listedTo, customersAtOnce}, [&](const store::Cursor& row) {
                  note(row);
                  news.listedTo = row.integer(0);
              });
    shard.run("SELECT customer_id, (SELECT phone FROM customers c WHERE c.city_id = n.city_id AND "
              "c.id = n.customer_id), revision FROM customer_changes n WHERE city_id = ? LIMIT ?",
              store::Values{city.value, customersAtOnce}, [&](const store::Cursor& row) {
                  note(row);
                  news.revisions[row.integer(0)] = row.integer(2);
              });
    return news;
}

/// False if another server has written since the mark was read: its news may be later than these.
bool writeNews(store::Connection& home, CityId city, const DirectoryMark& mark, const DirectoryNews& news)
{
    if (home.run(
            "INSERT INTO home_customer_marks (city_id, listed_to, version) VALUES (?, ?, ?) "
            "ON CONFLICT (city_id) DO UPDATE SET listed_to = excluded.listed_to, version = excluded.version "
            "WHERE home_customer_marks.version = excluded.version - 1",
            store::Values{city.value, news.listedTo, mark.version + 1}) == 0)
        return false;
    for (const auto& [customer, hash] : news.hashes) {
        if (hash.isEmpty()) {
            home.post("DELETE FROM home_customers WHERE city_id = ? AND customer_id = ?",
                      store::Values{city.value, customer});
        } else {
            home.post("INSERT INTO home_customers (city_id, customer_id, phone_hash) VALUES (?, ?, ?) "
                      "ON CONFLICT (city_id, customer_id) DO UPDATE SET phone_hash = excluded.phone_hash",
                      store::Values{city.value, customer, hash});
        }
    }
    return true;
}

} // namespace

Result<bool> updateDirectory(store::Connection& home, store::Connection& shard, CityId city)
{
    DirectoryMark mark;
    TIFFIN_TRY(store::transact(home, store::Access::Read, [&] {
        home.run("SELECT listed_to, version FROM home_customer_marks WHERE city_id = ?",
                 store::Values{city.value},
                 [&](const store::Cursor& row) { mark = {row.integer(0), row.integer(1)}; });
    }));
    DirectoryNews news;
    TIFFIN_TRY(
        store::transact(shard, store::Access::Read, [&] { news = readNews(shard, city, mark.listedTo); }));
    if (news.hashes.empty())
        return false;

    bool written = false;
    TIFFIN_TRY(
        store::transact(home, store::Access::Write, [&] { written = writeNews(home, city, mark, news); }));
    if (written && !news.revisions.empty()) {
        home.scrub();
        TIFFIN_TRY(store::transact(shard, store::Access::Write, [&] {
            for (const auto& [customer, revision] : news.revisions) {
                shard.post(
                    "DELETE FROM customer_changes WHERE city_id = ? AND customer_id = ? AND revision = ?",
                    store::Values{city.value, customer, revision});
            }
        }));
    }
    return written && std::ssize(news.hashes) >= customersAtOnce;
}

std::vector<CityId> citiesKnowing(store::Connection& home, const QString& phone)
{
    std::vector<CityId> cities;
    home.run("SELECT DISTINCT city_id FROM home_customers WHERE phone_hash = ? ORDER BY city_id",
             store::Values{hashOfPhone(phone.toUtf8())},
             [&](const store::Cursor& row) { cities.push_back({row.integer(0)}); });
    return cities;
}

void dropFromDirectory(store::Connection& home, CityId city)
{
    home.run("DELETE FROM home_customers WHERE city_id = ?", store::Values{city.value});
    home.run("DELETE FROM home_customer_marks WHERE city_id = ?", store::Values{city.value});
}

} // namespace tiffin::shards
