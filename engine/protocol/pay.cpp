#include "protocol/pay.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<ListBalances>();
template const MessageType& messageType<ListEntries>();
template const MessageType& messageType<CorrectLedger>();
template const MessageType& messageType<SettleCourier>();
template const MessageType& messageType<ListSettlements>();

void Tally::add(EntryKind kind, Money amount, int quantity)
{
    if (isCash(kind))
        cash += amount;
    else if (kind == EntryKind::Bonus)
        bonuses += amount;
    else if (kind == EntryKind::Tip)
        tips += amount;
    else if (kind == EntryKind::PayCorrection)
        corrections += amount;
    else
        tripPay += amount;
    trips += kind == EntryKind::Trip ? quantity : 0;
    orders += kind == EntryKind::Orders ? quantity : 0;
}

} // namespace tiffin
