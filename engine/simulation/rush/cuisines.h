#pragma once

#include "core/random.h"
#include "protocol/catalog.h"

#include <span>

namespace tiffin::simulation {

enum class Course : std::uint8_t { Main, Side, Drink };

struct Recipe {
    const char* name;
    Course course;
    const char* station;
    int cents;
    /// What it really takes an average kitchen.
    double minutes;
    /// Separated by commas, as all the lists here are.
    const char* allergens = "";
    /// Where the menu lists it, if not by its course.
    const char* category = nullptr;
};

struct Cuisine {
    const char* name;
    /// The values of OpenStreetMap's `cuisine` that it stands for.
    const char* tags;
    /// A restaurant's name is one of each.
    const char* nameStarts;
    const char* nameEnds;
    /// What must be chosen for each main dish, and what may be added for a price.
    const char* choice;
    const char* choices;
    const char* extras;
    std::span<const Recipe> recipes;

    /// A dish for each recipe, in their order.
    std::vector<NewDish> menu(double priceLevel, Currency currency) const;
    double minutesForAMain() const;
};

std::span<const Cuisine> cuisines();
/// The first that an OpenStreetMap value such as "pizza;kebab" names, if any.
const Cuisine* cuisineTagged(const QString& tags);

} // namespace tiffin::simulation
