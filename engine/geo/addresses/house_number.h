#pragma once

#include "geo/addresses/naming.h"

namespace tiffin::geo::addresses {

/// The tokens of a house number with whatever clings to it: "12", "12 B 5", "12-14".
struct TypedNumber {
    int first = 0;
    int last = 0;
    bool beforeStreet = false;
};

/// The number that goes with a street's name. Where there is one on each side, the country's custom decides.
std::optional<TypedNumber> findNumber(const std::vector<Token>& tokens, const Naming& street,
                                      bool numberFirst);

enum class DoorFit : std::uint8_t {
    Same,
    /// The number is there, but what clings to it could make it another house.
    Doubtful,
    Neighbour,
};

struct FoundDoor {
    const Door* door = nullptr;
    DoorFit fit = DoorFit::Same;
};

/// A street's doors of that number, or else its closest. With `staircases`, a letter after a number is a way
/// into that house, as in Finland, rather than another house.
std::vector<FoundDoor> findDoors(std::span<const Door> doors, const std::vector<Token>& tokens,
                                 const TypedNumber& number, bool staircases);

} // namespace tiffin::geo::addresses
