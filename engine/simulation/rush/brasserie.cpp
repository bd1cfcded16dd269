#include "simulation/rush/brasserie.h"

namespace tiffin::simulation::brasserie {
namespace {

constexpr auto brasserieRecipes = std::to_array<Recipe>({
    {"French onion soup", Course::Side, "Stove", 950, 4, "gluten, milk", starters},
    {"Garlic prawns", Course::Side, "Grill", 1350, 5, "shellfish", starters},
    {"Goat's cheese salad", Course::Side, "Pantry", 1100, 3, "milk, nuts", starters},
    {"Duck rillettes", Course::Side, "Pantry", 1200, 2, "gluten", starters},
    {"Leek and gruyère tart", Course::Side, "Stove", 1050, 5, "gluten, milk, egg", starters},
    {"Rib-eye steak", Course::Main, "Grill", 3200, 10, "", mains},
    {"Half chicken with tarragon", Course::Main, "Grill", 2300, 11, "milk", mains},
    {"Grilled sea bream", Course::Main, "Grill", 2700, 9, "fish", mains},
    {"Brasserie burger", Course::Main, "Grill", 1900, 8, "gluten, milk", mains},
    {"Beef bourguignon", Course::Main, "Stove", 2600, 7, "celery", mains},
    {"Mussels in white wine", Course::Main, "Stove", 2200, 8, "shellfish, milk", mains},
    {"Wild mushroom risotto", Course::Main, "Stove", 2000, 11, "milk", mains},
    {"Duck confit", Course::Main, "Stove", 2800, 9, "", mains},
    {"Crème brûlée", Course::Side, "Pantry", 900, 3, "milk, egg", desserts},
    {"Tarte Tatin", Course::Side, "Pantry", 950, 3, "gluten, milk", desserts},
    {"Chocolate mousse", Course::Side, "Pantry", 850, 2, "milk, egg", desserts},
    {"Cheese board", Course::Side, "Pantry", 1400, 3, "milk, gluten", desserts},
    {"House red", Course::Drink, "Pantry", 900, 1, "sulphites"},
    {"House white", Course::Drink, "Pantry", 900, 1, "sulphites"},
    {"Pale ale", Course::Drink, "Pantry", 750, 1, "gluten"},
    {"Citron pressé", Course::Drink, "Pantry", 500, 1.5},
    {"Sparkling water", Course::Drink, "Pantry", 400, 0.5},
});

constexpr Cuisine brasserieCuisine{
    "Brasserie",     "", "", "", "Side", "Frites, Green beans, Leaf salad", "Pepper sauce, Aioli",
    brasserieRecipes};

/// Tables of one kind in a line.
struct TableRun {
    const char* area;
    int count;
    int seats;
    TableSpot first;
    int stepAcross;
    int stepDown;
};

constexpr auto tableRuns = std::to_array<TableRun>({
    {"Main room", 6, 2, {1, 1, 4, 4}, 6, 0},
    {"Main room", 5, 4, {2, 8, 4, 4}, 7, 0},
    {"Main room", 5, 4, {1, 15, 5, 5, TableShape::Round}, 7, 0},
    {"Main room", 4, 6, {1, 24, 7, 4}, 9, 0},
    {"Terrace", 5, 2, {1, 1, 4, 4, TableShape::Round}, 0, 6},
    {"Terrace", 5, 4, {8, 1, 4, 4}, 0, 6},
});

} // namespace

Venue venueAt(const geo::Address& address, int ordersPerHour)
{
    return {.name = "The Copper Kettle",
            .address = addressLine(address),
            .point = address.point,
            .cuisine = &brasserieCuisine,
            .ordersPerHour = static_cast<double>(ordersPerHour),
            .burners = 16,
            .word = 13min,
            .service = 80s};
}

std::vector<PlannedTable> floorPlan()
{
    std::vector<PlannedTable> tables;
    for (const auto& run : tableRuns) {
        auto spot = run.first;
        for (int index = 0; index < run.count; ++index) {
            tables.push_back({{}, QString::number(tables.size() + 1), run.area, run.seats, spot});
            spot.x += run.stepAcross;
            spot.y += run.stepDown;
        }
    }
    return tables;
}

} // namespace tiffin::simulation::brasserie
