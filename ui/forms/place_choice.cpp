#include "ui/forms/place_choice.h"

#include "geo/coordinates.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

Suggestion suggestionOf(const PlaceChoice& choice)
{
    const auto& [location, address] = choice.place;
    if (choice.source == PlaceChoice::Source::Known)
        return {address.isEmpty() ? geo::writeCoordinates(location) : address,
                {},
                PlaceField::tr("Used before"),
                Tone::Neutral,
                Icon::Clock};
    if (choice.source == PlaceChoice::Source::Pin)
        return {PlaceField::tr("Pin at %1").arg(geo::writeCoordinates(location)),
                address,
                {},
                Tone::Neutral,
                Icon::Pin};
    if (choice.source == PlaceChoice::Source::Online)
        return {choice.match->name, {}, PlaceField::tr("Online"), Tone::Neutral, Icon::Signal};
    const auto& match = *choice.match;
    Suggestion row{
        match.text, match.district, {}, Tone::Warning, match.name.isEmpty() ? Icon::Door : Icon::Star};
    if (match.certainty == geo::Certainty::NearbyNumber)
        row.remark = PlaceField::tr("Near number %1").arg(match.number);
    else if (choice.isRough() && match.name.isEmpty())
        row.icon = Icon::Route;
    if (match.certainty == geo::Certainty::StreetOnly && match.name.isEmpty() && !choice.lacksNumber())
        row.remark = PlaceField::tr("Street only");
    return row;
}

QString describe(const PlaceChoice& chosen)
{
    const auto& match = chosen.match;
    if (chosen.source == PlaceChoice::Source::Known)
        return PlaceField::tr("Used before");
    if (chosen.source == PlaceChoice::Source::Pin) {
        return Wording::dotted(
            {PlaceField::tr("Pin at %1").arg(geo::writeCoordinates(chosen.place.location)),
             match && match->text != chosen.place.address ? PlaceField::tr("near %1").arg(match->text) : ""});
    }
    if (chosen.source == PlaceChoice::Source::Online)
        return Wording::dotted({PlaceField::tr("Found online, so check the pin"), chosen.credit});
    if (chosen.lacksNumber())
        return PlaceField::tr("Only the street so far. Add the number, or drag the pin.");
    if (match->certainty == geo::Certainty::NearbyNumber)
        return PlaceField::tr("That number is not on the map. The pin is at %1.").arg(match->number);
    if (chosen.isRough())
        return PlaceField::tr("The door is not on the map. Drag the pin to it.");
    return Wording::dotted({PlaceField::tr("On the map"), match->district});
}

} // namespace tiffin::ui
