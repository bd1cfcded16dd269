#include "core/search_key.h"
#include "geo/address_index.h"
#include "tests/geo/typing_errors.h"

#include <QSet>
#include <benchmark/benchmark.h>
#include <malloc.h>

namespace tiffin::test {
namespace {

/// Names as three languages make them, of syllables that many share, so that most have near neighbours.
QString madeUpStreet(Random& random)
{
    const auto listOf = [](const char* words) {
        const auto list = QString(words).split(u' ');
        return std::vector<QString>(list.begin(), list.end());
    };
    static const auto starts = listOf(
        "al an ash bar bel ber black bro cam car char cla dal dor el fair fer gar gra green hal har hä il "
        "jo kal kar ki kor lan lin ma man mar mer mä new nor oak or pal par pe ra ri ro san sil sto são "
        "ta tor val ver wal wes wil");
    static const auto middles =
        listOf("a e i o u an en in er el ar or le li la me mi ne ni ra ri ta ti ving lä ké");
    static const auto ends =
        listOf("ton ley ford wood field son man berg dale by well mont land ham no ra la nen res des ski");
    static const auto types =
        listOf("Street Street Street Road Road Avenue Avenue Lane Drive Court Place Way Terrace");
    static const auto before = listOf("North South East West Old Upper Saint");
    static const auto iberian = listOf("Rua Rua Rua Avenida Travessa Praça");
    static const auto given = listOf("José João Maria Antônio Carlos Pedro Ana Doutor General Professor");
    static const auto compounds = listOf("katu tie kuja polku straße weg gatan vägen");
    auto word =
        random.pick(starts) + (random.below(3) > 0 ? random.pick(middles) : QString()) + random.pick(ends);
    word[0] = word[0].toUpper();
    switch (random.below(5)) {
    case 0:
        return word + random.pick(compounds);
    case 1:
        return random.pick(iberian) + u' ' + random.pick(given) + (random.below(3) == 0 ? " de " : " ") +
               word;
    case 2:
        return random.pick(before) + u' ' + word + u' ' + random.pick(types);
    default:
        return word + u' ' + random.pick(types);
    }
}

/// Half a million doors over 40 km, on short streets and a few long ones. Some names recur in other
/// districts.
const geo::StreetMap& addressedCity()
{
    static const auto city = [] {
        Random random(1);
        geo::StreetMap map{.name = "Metropolis", .bounds = {{-20'000, -20'000}, {20'000, 20'000}}};
        const auto anywhere = [&] {
            return geo::Point{random.below(40'000) - 20'000.0, random.below(40'000) - 20'000.0};
        };
        while (map.addresses.size() < 500'000) {
            const auto name = map.streets.size() > 100 && random.below(20) == 0
                                  ? map.streets[random.below(100)].name
                                  : madeUpStreet(random);
            const int doors = 2 + static_cast<int>(random.below(random.below(100) == 0 ? 600 : 28));
            const auto start = anywhere();
            const auto node = static_cast<std::uint32_t>(map.nodes.size());
            map.nodes.insert(map.nodes.end(), {start, start + geo::Point{10.0 * doors, 0}});
            map.streets.push_back({.name = name, .nodes = {node, node + 1}});
            for (int door = 1; door <= doors; ++door)
                map.addresses.push_back({name, QString::number(door) + (random.below(12) == 0 ? " A" : ""),
                                         start + geo::Point{10.0 * door, 8}});
        }
        map.addresses.resize(500'000);
        for (int district = 0; district < 300; ++district)
            map.districts.push_back({madeUpStreet(random).section(u' ', -2, -2) + "side", anywhere()});
        return map;
    }();
    return city;
}

enum class Typing : std::uint8_t { Whole, Mistyped, KeyByKey, WithFlatAndCity };

struct TypedAddress {
    QString text;
    /// Null while too little has been typed to tell.
    const geo::Address* meant = nullptr;
};

std::vector<TypedAddress> typedAddresses(Typing typing, std::size_t count)
{
    Random random(2);
    std::vector<TypedAddress> typed;
    while (typed.size() < count) {
        const auto& door = random.pick(addressedCity().addresses);
        const auto street = typing == Typing::Whole ? door.street : mistyped(searchKey(door.street), random);
        auto text = random.below(2) == 0 ? street + u' ' + door.number : door.number + u' ' + street;
        if (typing == Typing::WithFlatAndCity)
            text += ", apt 4 b, second floor, 00510 Metropolis";
        for (qsizetype length = 1; typing == Typing::KeyByKey && length < text.size(); ++length)
            typed.push_back({text.left(length)});
        typed.push_back({text, &door});
    }
    return typed;
}

/// `finds` says whether the door that was meant is among its answers.
template <class Finds>
void timeEachSearch(benchmark::State& state, const std::vector<TypedAddress>& typed, Finds finds)
{
    std::vector<double> times;
    double found = 0;
    while (state.KeepRunning()) {
        for (const auto& address : typed) {
            const auto began = std::chrono::steady_clock::now();
            found += finds(address);
            times.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        }
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    state.counters["worst_ms"] = times.back();
    state.counters["over_30_ms"] = static_cast<double>(times.end() - std::ranges::upper_bound(times, 30.0));
    state.counters["listed_percent"] =
        100 * found / static_cast<double>(std::ranges::count_if(typed, [](const auto& one) {
            return one.meant != nullptr;
        }));
}

void buildAddressIndex(benchmark::State& state)
{
    const auto& map = addressedCity();
    const auto bytesInUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    while (state.KeepRunning()) {
        const auto before = bytesInUse();
        const geo::AddressIndex index(map, "US");
        state.counters["megabytes"] = (bytesInUse() - before) / 1e6;
    }
    QSet<QString> names;
    for (const auto& street : map.streets)
        names.insert(street.name);
    state.counters["street_names"] = static_cast<double>(names.size());
}

void searchAddresses(benchmark::State& state, Typing typing)
{
    static const geo::AddressIndex index(addressedCity(), "US");
    timeEachSearch(state, typedAddresses(typing, 2000), [](const TypedAddress& typed) {
        return std::ranges::any_of(index.search(typed.text), [&](const geo::AddressMatch& match) {
            return typed.meant && match.street == typed.meant->street && match.number == typed.meant->number;
        });
    });
}

int editsBetween(QStringView a, QStringView b, std::vector<int>& row)
{
    row.resize(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const auto letter : a) {
        int diagonal = row[0]++;
        for (qsizetype at = 1; at <= b.size(); ++at)
            diagonal = std::exchange(
                row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter != b[at - 1])}));
    }
    return row.back();
}

/// The baseline: the edit distance to every address, folded beforehand, in the order that it was typed in.
void scanAddresses(benchmark::State& state)
{
    const auto& doors = addressedCity().addresses;
    std::vector<std::array<QString, 2>> keys;
    keys.reserve(doors.size());
    for (const auto& door : doors)
        keys.push_back(
            {searchKey(door.street + u' ' + door.number), searchKey(door.number + u' ' + door.street)});
    std::vector<int> row;
    timeEachSearch(state, typedAddresses(Typing::Mistyped, 20), [&](const TypedAddress& typed) {
        const auto text = searchKey(typed.text);
        const std::size_t order = text.front().isDigit() ? 1 : 0;
        std::vector<std::pair<int, std::size_t>> ranked(keys.size());
        for (std::size_t index = 0; index < keys.size(); ++index)
            ranked[index] = {editsBetween(text, keys[index][order], row), index};
        std::ranges::partial_sort(ranked, ranked.begin() + 8);
        return std::any_of(ranked.begin(), ranked.begin() + 8,
                           [&](const auto& near) { return &doors[near.second] == typed.meant; });
    });
}

BENCHMARK(buildAddressIndex)->Name("addresses/build")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchAddresses, whole, Typing::Whole)
    ->Name("addresses/whole")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchAddresses, mistyped, Typing::Mistyped)
    ->Name("addresses/mistyped")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchAddresses, keys, Typing::KeyByKey)
    ->Name("addresses/key_by_key")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(searchAddresses, flats, Typing::WithFlatAndCity)
    ->Name("addresses/with_flat_and_city")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(scanAddresses)->Name("addresses/linear_scan")->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tiffin::test
