#include "ui/points/points_feed.h"

#include "protocol/local_time.h"

#include <QTimer>

namespace tiffin::ui {

PointsFeed::PointsFeed(Client& client, QObject* parent) : QObject(parent), m_client(client.present())
{
    connect(&m_client, &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<City>([this](const City&) { m_askedAtEntry = -1; });
    });
}

void PointsFeed::follow(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) != restaurant) {
        m_points = {};
        m_entries.clear();
        m_askedAtEntry = -1;
        emit changed();
    }
    const auto* card = m_client.view().rows<Scorecard>().find(restaurant);
    const auto entries = card ? card->entries : 0;
    const auto today = localTime(m_client.view().city(), m_client.now()).date();
    if (m_asking || (entries == m_askedAtEntry && today == m_askedOn))
        return;
    m_askedAtEntry = entries;
    m_askedOn = today;
    ask();
}

void PointsFeed::ask()
{
    m_asking = true;
    m_client.send(Actor::restaurant(m_restaurant), GetPoints{m_restaurant}, this,
                  [this](const Result<RestaurantPoints>& points) {
                      m_asking = false;
                      if (!points)
                          return QTimer::singleShot(5s, this, [this] { m_askedAtEntry = -1; });
                      if (points->restaurantId != m_restaurant)
                          return;
                      m_points = *points;
                      askForEntries({});
                  });
}

void PointsFeed::askForOlder()
{
    if (hasOlder())
        askForEntries(QString::number(m_entries.back().number));
}

void PointsFeed::askForEntries(std::optional<QString> cursor)
{
    m_client.send(Actor::restaurant(m_restaurant), ListPointEntries{m_restaurant, 100, std::move(cursor)},
                  this, [this, asked = m_restaurant](const Result<Paged<PointEntry>>& page) {
                      if (page && asked == m_restaurant)
                          take(page->items);
                      emit changed();
                  });
}

/// Entries never change and their numbers have no gaps, so a page either joins those held or replaces them.
void PointsFeed::take(const std::vector<PointEntry>& page)
{
    if (page.empty())
        return;
    if (!m_entries.empty() && page.back().number > m_entries.front().number + 1)
        m_entries.clear();
    m_entries.insert(m_entries.end(), page.begin(), page.end());
    std::ranges::sort(m_entries, std::greater(), &PointEntry::number);
    m_entries.erase(std::ranges::unique(m_entries, {}, &PointEntry::number).begin(), m_entries.end());
}

} // namespace tiffin::ui
