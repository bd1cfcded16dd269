#include "protocol/dining.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ChangeFloorPlan>();
template const MessageType& messageType<MarkTableReady>();
template const MessageType& messageType<BookTable>();
template const MessageType& messageType<CancelBooking>();
template const MessageType& messageType<SeatParty>();
template const MessageType& messageType<EditVisit>();
template const MessageType& messageType<MoveParty>();
template const MessageType& messageType<JoinTable>();
template const MessageType& messageType<ReleaseTable>();
template const MessageType& messageType<EndVisit>();
template const MessageType& messageType<AddRound>();
template const MessageType& messageType<FireCourse>();
template const MessageType& messageType<HoldCourse>();
template const MessageType& messageType<ServeItems>();
template const MessageType& messageType<CancelItem>();
template const MessageType& messageType<RemakeItem>();
template const MessageType& messageType<MoveItem>();
template const MessageType& messageType<CallWaiter>();
template const MessageType& messageType<AskForBill>();
template const MessageType& messageType<AnswerCall>();
template const MessageType& messageType<GetVisit>();

bool overlap(const TableSpot& first, const TableSpot& second)
{
    return first.x < second.x + second.width && second.x < first.x + first.width &&
           first.y < second.y + second.height && second.y < first.y + first.height;
}

bool isListedBefore(const DiningTable& first, const DiningTable& second)
{
    const auto key = [](const DiningTable& table) {
        auto digits = table.name.size();
        while (digits > 0 && table.name[digits - 1].isDigit())
            --digits;
        return std::tuple(table.name.left(digits).toCaseFolded(), table.name.mid(digits).toLongLong(),
                          table.id);
    };
    return key(first) < key(second);
}

bool isOutstanding(const VisitItem& item)
{
    return item.state != ItemState::Served && item.state != ItemState::Cancelled;
}

std::optional<int> nextHeldCourse(std::span<const VisitItem> items)
{
    std::optional<int> first;
    for (const auto& item : items) {
        if (item.held)
            first = std::min(item.course, first.value_or(item.course));
    }
    return first;
}

bool isCourseDue(std::span<const VisitItem> items, int course)
{
    return std::ranges::none_of(items, [&](const VisitItem& item) {
        return item.course > 0 && item.course < course && isOutstanding(item);
    });
}

} // namespace tiffin
