#include "simulation/rush/cuisines.h"

#include "simulation/city/words.h"

namespace tiffin::simulation {
namespace {

constexpr auto indianRecipes = std::to_array<Recipe>({
    {"Butter chicken", Course::Main, "Curry", 1650, 14, "milk, nuts"},
    {"Paneer tikka", Course::Main, "Tandoor", 1450, 15, "milk"},
    {"Lamb biryani", Course::Main, "Curry", 1850, 19, "milk"},
    {"Dal makhani", Course::Main, "Curry", 1300, 12, "milk"},
    {"Seekh kebab", Course::Main, "Tandoor", 1550, 16},
    {"Garlic naan", Course::Side, "Tandoor", 400, 4, "gluten, milk"},
    {"Samosas", Course::Side, "Curry", 650, 7, "gluten"},
    {"Mango lassi", Course::Drink, "Drinks", 500, 2, "milk"},
});

constexpr auto pizzaRecipes = std::to_array<Recipe>({
    {"Margherita", Course::Main, "Oven", 1350, 12, "gluten, milk"},
    {"Diavola", Course::Main, "Oven", 1600, 13, "gluten, milk"},
    {"Quattro formaggi", Course::Main, "Oven", 1700, 13, "gluten, milk"},
    {"Lasagne", Course::Main, "Pasta", 1750, 19, "gluten, milk, egg"},
    {"Penne arrabbiata", Course::Main, "Pasta", 1400, 14, "gluten"},
    {"Garlic bread", Course::Side, "Oven", 550, 6, "gluten"},
    {"Tiramisu", Course::Side, "Counter", 750, 2, "milk, egg"},
    {"Lemon soda", Course::Drink, "Counter", 350, 1},
});

constexpr auto burgerRecipes = std::to_array<Recipe>({
    {"Cheeseburger", Course::Main, "Grill", 1200, 11, "gluten, milk"},
    {"Double smash burger", Course::Main, "Grill", 1550, 13, "gluten, milk"},
    {"Mushroom burger", Course::Main, "Grill", 1300, 12, "gluten"},
    {"Fried chicken sandwich", Course::Main, "Fryer", 1350, 14, "gluten, egg"},
    {"Fries", Course::Side, "Fryer", 450, 5},
    {"Onion rings", Course::Side, "Fryer", 550, 6, "gluten"},
    {"Vanilla shake", Course::Drink, "Drinks", 650, 3, "milk"},
    {"Root beer", Course::Drink, "Drinks", 300, 1},
});

constexpr auto chineseRecipes = std::to_array<Recipe>({
    {"Kung pao chicken", Course::Main, "Wok", 1450, 12, "peanuts, soy"},
    {"Mapo tofu", Course::Main, "Wok", 1300, 11, "soy"},
    {"Beef with broccoli", Course::Main, "Wok", 1600, 13, "soy"},
    {"Steamed sea bass", Course::Main, "Steamer", 2200, 19, "fish, soy"},
    {"Pork dumplings", Course::Side, "Steamer", 850, 10, "gluten, soy"},
    {"Spring rolls", Course::Side, "Wok", 600, 6, "gluten"},
    {"Hot and sour soup", Course::Side, "Wok", 550, 5, "egg, soy"},
    {"Jasmine iced tea", Course::Drink, "Counter", 350, 1},
});

constexpr auto japaneseRecipes = std::to_array<Recipe>({
    {"Salmon nigiri set", Course::Main, "Sushi bar", 1900, 15, "fish"},
    {"Dragon roll", Course::Main, "Sushi bar", 1650, 16, "fish, sesame"},
    {"Tonkotsu ramen", Course::Main, "Hot line", 1600, 12, "gluten, egg, soy"},
    {"Chicken katsu curry", Course::Main, "Hot line", 1550, 15, "gluten, egg"},
    {"Gyoza", Course::Side, "Hot line", 750, 8, "gluten, soy"},
    {"Edamame", Course::Side, "Hot line", 500, 4, "soy"},
    {"Miso soup", Course::Side, "Hot line", 350, 2, "soy"},
    {"Green tea", Course::Drink, "Counter", 300, 2},
});

constexpr auto mexicanRecipes = std::to_array<Recipe>({
    {"Tacos al pastor", Course::Main, "Plancha", 1250, 11},
    {"Carne asada burrito", Course::Main, "Plancha", 1450, 13, "gluten, milk"},
    {"Chicken enchiladas", Course::Main, "Oven", 1500, 17, "milk"},
    {"Mushroom quesadilla", Course::Main, "Plancha", 1150, 10, "gluten, milk"},
    {"Chips and salsa", Course::Side, "Counter", 500, 2},
    {"Street corn", Course::Side, "Plancha", 550, 7, "milk"},
    {"Churros", Course::Side, "Oven", 600, 6, "gluten, egg"},
    {"Horchata", Course::Drink, "Counter", 400, 1, "milk"},
});

constexpr auto thaiRecipes = std::to_array<Recipe>({
    {"Pad thai", Course::Main, "Wok", 1450, 12, "peanuts, egg, fish"},
    {"Green curry", Course::Main, "Curry", 1550, 15, "fish"},
    {"Massaman beef", Course::Main, "Curry", 1750, 17, "peanuts"},
    {"Basil chicken", Course::Main, "Wok", 1400, 11, "soy, fish"},
    {"Tom yum soup", Course::Side, "Curry", 750, 8, "shellfish"},
    {"Papaya salad", Course::Side, "Counter", 850, 6, "peanuts, fish"},
    {"Mango sticky rice", Course::Side, "Counter", 750, 4},
    {"Thai iced tea", Course::Drink, "Counter", 450, 2, "milk"},
});

constexpr auto levantineRecipes = std::to_array<Recipe>({
    {"Chicken shawarma", Course::Main, "Grill", 1250, 10, "gluten, sesame"},
    {"Lamb kofta plate", Course::Main, "Grill", 1750, 16},
    {"Mixed grill", Course::Main, "Grill", 2300, 20},
    {"Falafel wrap", Course::Main, "Fryer", 1050, 10, "gluten, sesame"},
    {"Hummus and pita", Course::Side, "Mezze", 700, 3, "gluten, sesame"},
    {"Tabbouleh", Course::Side, "Mezze", 650, 4, "gluten"},
    {"Baklava", Course::Side, "Mezze", 500, 1, "gluten, nuts"},
    {"Mint lemonade", Course::Drink, "Mezze", 450, 2},
});

constexpr auto bistroRecipes = std::to_array<Recipe>({
    {"Sirloin steak", Course::Main, "Grill", 2700, 18, "milk"},
    {"Roast chicken", Course::Main, "Stove", 2100, 20},
    {"Grilled salmon", Course::Main, "Grill", 2400, 16, "fish"},
    {"Mushroom risotto", Course::Main, "Stove", 1850, 19, "milk"},
    {"Onion soup", Course::Side, "Stove", 900, 7, "gluten, milk"},
    {"Caesar salad", Course::Side, "Larder", 1000, 5, "egg, fish, milk"},
    {"Apple tart", Course::Side, "Larder", 800, 3, "gluten, milk"},
    {"Sparkling water", Course::Drink, "Larder", 350, 1},
});

constexpr auto cafeRecipes = std::to_array<Recipe>({
    {"Turkey club", Course::Main, "Sandwiches", 1250, 9, "gluten, egg"},
    {"Grilled cheese", Course::Main, "Sandwiches", 950, 10, "gluten, milk"},
    {"Harvest bowl", Course::Main, "Salads", 1400, 11, "nuts"},
    {"Cobb salad", Course::Main, "Salads", 1450, 10, "egg, milk"},
    {"Tomato soup", Course::Side, "Sandwiches", 600, 4, "milk"},
    {"Carrot cake", Course::Side, "Coffee bar", 550, 1, "gluten, nuts, egg"},
    {"Flat white", Course::Drink, "Coffee bar", 450, 3, "milk"},
    {"Orange juice", Course::Drink, "Coffee bar", 500, 2},
});

constexpr auto allCuisines = std::to_array<Cuisine>({
    {"Indian", "indian, nepalese, pakistani, curry, bangladeshi",
     "Saffron, Monsoon, Tamarind, Bombay, Malabar, Cardamom, Jaipur, Peacock",
     "Kitchen, House, Tandoor, Canteen, Darbar", "Spice", "Mild, Medium, Hot", "Raita, Mango pickle",
     indianRecipes},
    {"Pizza", "pizza, italian, pasta, italian_pizza",
     "Vesuvio, Nonna's, Trastevere, Luca's, Amalfi, Rosso, Bella, San Marco",
     "Pizzeria, Forno, Trattoria, Pizza, Osteria", "Finish", "Fresh basil, Parmesan, Chilli flakes",
     "Extra mozzarella, Olives", pizzaRecipes},
    {"Burgers", "burger, american, diner, chicken, wings, fast_food",
     "Big Ed's, Smokestack, Copper, Route Nine, Patty's, Hometown, Red Barn, Uptown",
     "Burgers, Grill, Diner, Burger Bar, Griddle", "Bun", "Brioche bun, Potato bun, Lettuce wrap",
     "Bacon, Jalapeños", burgerRecipes},
    {"Chinese", "chinese, asian, noodle, dumpling, cantonese",
     "Golden, Jade, Lucky, Red Lantern, Pearl, Sichuan, Bamboo, Lotus",
     "Wok, Garden, Dragon, Palace, Noodle House", "Served with", "Steamed rice, Fried rice, Noodles",
     "Chilli oil, Fried egg", chineseRecipes},
    {"Japanese", "japanese, sushi, ramen, korean, poke",
     "Sakura, Hoshi, Kaze, Umi, Tanuki, Kyoto, Momo, Yuzu", "Sushi, Ramen, Izakaya, Bento, Sushi Bar",
     "Garnish", "Ginger, Spring onion, Nori", "Pickles, Avocado", japaneseRecipes},
    {"Mexican", "mexican, tex-mex, tacos, latin_american, peruvian",
     "El Sol, La Paloma, Oaxaca, Dos Primos, Agave, El Gallo, Maya, Lupita's",
     "Taqueria, Cantina, Cocina, Tacos, Comedor", "Salsa", "Salsa verde, Salsa roja, Habanero salsa",
     "Guacamole, Sour cream", mexicanRecipes},
    {"Thai", "thai, vietnamese, malaysian, indonesian",
     "Lemongrass, Bangkok, Orchid, Siam, Mekong, Holy Basil, Chiang Mai, Galangal",
     "Thai, Kitchen, Street Food, Table, Corner", "Heat", "Mild, Medium, Thai hot", "Prawns, Tofu",
     thaiRecipes},
    {"Levantine", "kebab, turkish, greek, lebanese, mediterranean, middle_eastern, falafel",
     "Cedar, Za'atar, Byblos, Olive Tree, Sumac, Aleppo, Pomegranate, Petra",
     "Grill, Mezze, Kitchen, Shawarma, Express", "Sauce", "Garlic sauce, Tahini, Chilli sauce",
     "Halloumi, Pickles", levantineRecipes},
    {"Bistro", "regional, french, steak_house, seafood, barbecue, international, european, local, fish",
     "Juniper, Old Mill, Harbor, The Copper, Market, Ember, Lantern, Willow",
     "Bistro, Table, Tavern, Brasserie, Larder", "Side", "Green beans, Roast carrots, Green salad",
     "Pepper sauce, Herb butter", bistroRecipes},
    {"Café",
     "coffee_shop, cafe, sandwich, salad, bakery, breakfast, vegan, vegetarian, ice_cream, tea, bagel",
     "Sprout, Daybreak, Little Fern, Corner, Honeybee, Bluebird, Rye, Good Day",
     "Café, Deli, Bakehouse, Pantry, Greens", "Comes with", "With chips, With an apple, With a pickle",
     "Avocado, Feta", cafeRecipes},
});

OptionGroup optionGroupOf(const QString& name, const char* options, int least, Money price)
{
    OptionGroup group{name, least};
    for (const auto& option : listed(options))
        group.options.push_back({option, price});
    group.most = least > 0 ? least : static_cast<int>(group.options.size());
    return group;
}

} // namespace

std::vector<NewDish> Cuisine::menu(double priceLevel, Currency currency) const
{
    constexpr std::array categories{"Mains", "Sides", "Drinks"};
    constexpr std::int64_t quarter = 25;
    const std::vector groups{optionGroupOf(choice, choices, 1, {0, currency}),
                             optionGroupOf("Extras", extras, 0, {150, currency})};
    std::vector<NewDish> dishes;
    for (const auto& recipe : recipes) {
        const auto allergens = listed(recipe.allergens);
        dishes.push_back({.name = recipe.name,
                          .category = recipe.category ? recipe.category
                                                      : categories[static_cast<std::size_t>(recipe.course)],
                          .station = recipe.station,
                          .price = {std::llround(recipe.cents * priceLevel / quarter) * quarter, currency},
                          .taxRate = 8_percent,
                          .allergens = {allergens.begin(), allergens.end()}});
        if (recipe.course == Course::Main)
            dishes.back().optionGroups = groups;
    }
    return dishes;
}

double Cuisine::minutesForAMain() const
{
    double minutes = 0;
    for (const auto& recipe : recipes)
        minutes += recipe.course == Course::Main ? recipe.minutes : 0;
    return minutes / static_cast<double>(std::ranges::count(recipes, Course::Main, &Recipe::course));
}

std::span<const Cuisine> cuisines()
{
    return allCuisines;
}

const Cuisine* cuisineTagged(const QString& tags)
{
    for (const auto& tag : tags.toLower().replace(u',', u';').split(u';', Qt::SkipEmptyParts)) {
        const auto wanted = tag.trimmed().replace(u' ', u'_');
        for (const auto& cuisine : allCuisines) {
            if (listed(cuisine.tags).contains(wanted))
                return &cuisine;
        }
    }
    return nullptr;
}

} // namespace tiffin::simulation
