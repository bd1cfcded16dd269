#include "geo/addresses/house_number.h"

namespace tiffin::geo::addresses {
namespace {

bool isFlatNumber(const std::vector<Token>& tokens, int at)
{
    return at > 0 && announcesFlat(tokens[at - 1].word) && tokens[at - 1].clause == tokens[at].clause;
}

bool clings(const std::vector<Token>& tokens, int at)
{
    const auto& token = tokens[at];
    if (token.clause != tokens[at - 1].clause)
        return false;
    return token.isLetter() || token.word == u"bis" ||
           (token.isNumber() && (token.word.size() < 4 || token.mark));
}

std::optional<TypedNumber> numberAfter(const std::vector<Token>& tokens, int at)
{
    const int count = static_cast<int>(tokens.size());
    if (at < count && announcesNumber(tokens[at].word))
        ++at;
    if (at >= count || !tokens[at].isNumber())
        return std::nullopt;
    int last = at + 1;
    while (last < count && clings(tokens, last))
        ++last;
    return TypedNumber{at, last, false};
}

std::optional<TypedNumber> numberBefore(const std::vector<Token>& tokens, int last)
{
    int first = last - 1;
    if (first > 0 && (tokens[first].isLetter() || tokens[first].word == u"bis"))
        --first;
    if (first < 0 || !tokens[first].isNumber())
        return std::nullopt;
    if (first > 0 && tokens[first].mark && tokens[first].mark != u'#' && tokens[first - 1].isNumber())
        --first;
    if (first > 0 && keyOf(std::span(tokens).first(last).subspan(first)) == u"1 2" &&
        tokens[first - 1].isNumber())
        --first; // "12 1/2"
    if (isFlatNumber(tokens, first))
        return std::nullopt;
    return TypedNumber{first, last, true};
}

/// How a door fits that has only the beginning of the typed number, up to the token `at`.
DoorFit fitWithRest(const std::vector<Token>& tokens, const TypedNumber& number, int at, bool staircases)
{
    if (at == number.last)
        return DoorFit::Same;
    const auto& rest = tokens[at];
    if (!rest.digits) {
        const bool apart = rest.begin > tokens[at - 1].end || at + 1 < number.last;
        return staircases && apart ? DoorFit::Same : DoorFit::Doubtful;
    }
    // "3-12 Mill Lane" and "3/12 Mill Lane" are flat 3 of number 12 in some countries.
    const int low = tokens[number.first].value();
    const bool range = rest.mark == u'-' && isRange(low, rest.value()) && (rest.value() - low) % 2 == 0;
    return number.beforeStreet && !range ? DoorFit::Doubtful : DoorFit::Same;
}

} // namespace

std::optional<TypedNumber> findNumber(const std::vector<Token>& tokens, const Naming& street,
                                      bool numberFirst)
{
    const auto before = numberBefore(tokens, street.first);
    const auto after = numberAfter(tokens, street.last);
    if (before && after)
        return numberFirst || tokens[after->first].word.size() >= 5 ? before : after;
    if (before || after)
        return before ? before : after;
    // A word that is not the map's, as in "Mill Road 12" for Mill Lane, may stand between.
    for (int at = 0; at < std::ssize(tokens); ++at) {
        if (!street.covers(at) && tokens[at].isNumber() && tokens[at].word.size() < 5 &&
            !isFlatNumber(tokens, at))
            return TypedNumber{at, at + 1, at < street.first};
    }
    return std::nullopt;
}

std::vector<FoundDoor> findDoors(std::span<const Door> doors, const std::vector<Token>& tokens,
                                 const TypedNumber& number, bool staircases)
{
    const int value = tokens[number.first].value();
    const auto alike = std::ranges::equal_range(doors, value, {}, &Door::low);
    std::vector<FoundDoor> found;
    for (int last = number.last; last > number.first && found.empty() && !alike.empty(); --last) {
        const auto key = keyOf(std::span(tokens).first(last).subspan(number.first));
        for (const auto& door : alike) {
            if (keyOf(tokensOf(door.number)) == key)
                found.push_back({&door, fitWithRest(tokens, number, last, staircases)});
        }
    }
    if (!found.empty() || doors.empty())
        return found;

    const auto within = std::ranges::find_if(doors, [&](const Door& door) {
        return door.low < door.high && door.low <= value && value <= door.high && (value - door.low) % 2 == 0;
    });
    if (within != doors.end())
        return {{&*within, fitWithRest(tokens, number, number.first + 1, staircases)}};
    // Across the street, the numbers may run far ahead or behind.
    const auto gap = [&](const Door& door) {
        return std::abs(door.low - value) + (door.low % 2 == value % 2 ? 0 : 6);
    };
    return {{&*std::ranges::min_element(doors, {}, gap), DoorFit::Neighbour}};
}

} // namespace tiffin::geo::addresses
