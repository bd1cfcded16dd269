#include "ui/ordering/restaurant_field.h"

#include "geo/plane.h"
#include "hours/opening_hours.h"
#include "ui/forms/suggestions.h"
#include "ui/ordering/name_match.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

RestaurantField::RestaurantField(const Client& client, QWidget* parent) : QLineEdit(parent), m_client(client)
{
    setObjectName("restaurant");
    setMaxLength(1000);
    setPlaceholderText(tr("Part of its name, or a cuisine"));
    m_suggestions = new Suggestions(this);
    connect(this, &QLineEdit::textEdited, this, [this] {
        if (std::exchange(m_chosen, {}))
            emit restaurantChanged();
        suggest();
    });
    connect(m_suggestions, &Suggestions::wanted, this, &RestaurantField::suggest);
    connect(m_suggestions, &Suggestions::taken, this, [this](int row, bool byTab) {
        setRestaurant(m_offered[row]);
        if (!byTab)
            emit taken();
    });
}

void RestaurantField::setRestaurant(RestaurantId restaurant)
{
    setText(Wording::restaurant(restaurant, m_client.view()));
    if (std::exchange(m_chosen, restaurant) != restaurant)
        emit restaurantChanged();
}

void RestaurantField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (!m_chosen)
        suggest();
}

void RestaurantField::suggest()
{
    constexpr std::size_t mostOffered = 50;
    struct Found {
        int match;
        bool unusual;
        bool closed;
        Metres distance;
        const Restaurant* restaurant;
    };
    const hours::CityHours hours(m_client.view().city());
    const auto now = m_client.now();
    std::vector<Found> found;
    for (const auto& restaurant : m_client.view().restaurants()) {
        if (const auto match =
                matchName(m_chosen ? QString() : text(), restaurant.name, restaurant.cuisine)) {
            found.push_back({*match, restaurant.id != (m_chosen ? m_chosen : m_usual),
                             !hours::takesOrders(hours.state(restaurant, now)),
                             m_dropoff
                                 ? geo::distance({}, geo::Projection(*m_dropoff).toPlane(restaurant.location))
                                 : 0_m,
                             &restaurant});
        }
    }
    std::ranges::stable_sort(found, {}, [](const Found& one) {
        return std::tie(one.match, one.unusual, one.closed, one.distance.value, one.restaurant->name);
    });
    found.resize(std::min(found.size(), mostOffered));

    m_offered.clear();
    std::vector<Suggestion> rows;
    for (const auto& one : found) {
        const auto& restaurant = *one.restaurant;
        m_offered.push_back(restaurant.id);
        rows.push_back({restaurant.name,
                        Wording::dotted({m_dropoff ? Wording::distance(one.distance) : "", restaurant.cuisine,
                                         restaurant.address}),
                        one.closed                 ? hours.describe(restaurant, now)
                        : restaurant.id == m_usual ? tr("Last time")
                                                   : QString(),
                        one.closed ? Tone::Warning : Tone::Neutral, Icon::Restaurant});
    }
    // With nothing to go by, a stray Enter must not pick whichever comes first.
    const bool guided = !text().trimmed().isEmpty() || (!found.empty() && !found.front().unusual);
    m_suggestions->offer(std::move(rows), guided ? 0 : -1);
}

} // namespace tiffin::ui
