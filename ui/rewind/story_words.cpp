#include "ui/rewind/story_words.h"

#include "ui/widgets/wording.h"

namespace tiffin::ui {

Chip StoryWords::of(LegKind kind)
{
    switch (kind) {
    case LegKind::Acceptance:
        return {tr("Waiting to be accepted"), Icon::Bell};
    case LegKind::Kitchen:
        return {tr("In the kitchen"), Icon::Pot};
    case LegKind::AwaitingCourier:
        return {tr("Waiting for a courier"), Icon::Hourglass};
    case LegKind::Offers:
        return {tr("Offers turned down"), Icon::CloseCircle};
    case LegKind::OnHold:
        return {tr("Held by a dispatcher"), Icon::Pause};
    case LegKind::FormerCourier:
        return {tr("With another courier"), Icon::Swap};
    case LegKind::EarlierStops:
        return {tr("Courier's earlier stops"), Icon::Route};
    case LegKind::RideToRestaurant:
        return {tr("Ride to the restaurant"), Icon::Courier};
    case LegKind::AtRestaurant:
        return {tr("At the restaurant"), Icon::Restaurant};
    case LegKind::OtherStops:
        return {tr("Other stops"), Icon::Batch};
    case LegKind::LastRide:
        return {tr("The last ride"), Icon::Bag};
    case LegKind::AtDoor:
        break;
    }
    return {tr("At the door"), Icon::Door};
}

Chip StoryWords::causeOf(const OrderStory& story)
{
    return story.cause ? of(*story.cause) : Chip{tr("Promised too soon"), Icon::Clock};
}

QString StoryWords::nameOf(CourierId courier, const OrderStory& story)
{
    const auto found = std::ranges::find(story.couriers, courier, &NamedCourier::id);
    return found == story.couriers.end() ? QString() : found->name;
}

QString StoryWords::blame(LegKind cause, const OrderStory& story)
{
    const auto over = Wording::duration(story.overrun);
    switch (cause) {
    case LegKind::Acceptance:
        return tr("Mainly, the restaurant took %1 too long to accept it.").arg(over);
    case LegKind::Kitchen:
        return tr("Mainly, the kitchen ran %1 past the time that it first promised.").arg(over);
    case LegKind::AwaitingCourier:
        return tr("Mainly, the food stood ready for %1 with no courier to take it.").arg(over);
    case LegKind::Offers:
        return tr("Mainly, couriers declined it or did not answer, while the food stood ready for %1.")
            .arg(over);
    case LegKind::OnHold:
        return tr("Mainly, a dispatcher held it for %1 after the food was ready.").arg(over);
    case LegKind::FormerCourier:
        return tr("Mainly, the ready food waited %1 for a courier who then lost the order.").arg(over);
    case LegKind::EarlierStops:
        return tr("Mainly, the ready food waited %1 while its courier made earlier stops.").arg(over);
    case LegKind::RideToRestaurant:
        return tr("Mainly, the ready food waited %1 while its courier rode to the restaurant.").arg(over);
    case LegKind::AtRestaurant:
        return tr("Mainly, the hand-over at the restaurant took %1 longer than usual.").arg(over);
    case LegKind::OtherStops:
        return tr("Mainly, it spent %1 in the bag while its courier made other stops.").arg(over);
    case LegKind::LastRide:
        return tr("Mainly, the ride to the door took %1 longer than planned.").arg(over);
    case LegKind::AtDoor:
        break;
    }
    return tr("Mainly, the hand-over at the door took %1 longer than usual.").arg(over);
}

QString StoryWords::verdictOn(const OrderStory& story)
{
    const auto spare = Wording::duration(story.lateBy());
    if (story.cause)
        return blame(*story.cause, story);
    if (story.isLate()) {
        return tr("Mainly, it was promised too soon: cooking and riding as planned take %1 more than it was "
                  "given.")
            .arg(Wording::duration(story.overrun));
    }
    if (needsReason(story.order.status))
        return tr("It was not late: it ended %1 before its time.").arg(spare);
    const bool done = !story.order.isLive() || (!story.order.isDelivery() && story.order.readyAt);
    return done ? tr("It was on time, with %1 to spare.").arg(spare)
                : tr("It is not late yet: %1 of its time is left.").arg(spare);
}

} // namespace tiffin::ui
