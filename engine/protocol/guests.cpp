#include "protocol/guests.h"

#include "protocol/message_type.h"

#include <QCoreApplication>

namespace tiffin {

template const MessageType& messageType<GetGuestToken>();
template const MessageType& messageType<IssueTabletCode>();
template const MessageType& messageType<ListTablets>();
template const MessageType& messageType<RevokeTablet>();
template const MessageType& messageType<CheckTabletCode>();
template const MessageType& messageType<RedeemTabletCode>();
template const MessageType& messageType<GetGuestTable>();
template const MessageType& messageType<AddGuestRound>();
template const MessageType& messageType<GetPublicMenu>();

namespace {

struct PublicLineText {
    Q_DECLARE_TR_FUNCTIONS(PublicLines)
};

QString pageOfCity(const QString& publicAddress, const char* page, CityId city)
{
    // A route that needs no key takes the first city unless it is told another.
    return publicAddress + page + (city.value == 1 ? QString() : "?city=" + QString::number(city.value));
}

} // namespace

QString guestUrl(const QString& publicAddress, CityId city, const QString& token)
{
    return pageOfCity(publicAddress, "/guest", city) + u'#' + token;
}

QString tabletUrl(const QString& publicAddress, CityId city, const QString& code)
{
    return pageOfCity(publicAddress, "/table", city) + (code.isEmpty() ? QString() : "#code=" + code);
}

Result<> checkPublicLines(const std::vector<PlaceOrder::Line>& lines)
{
    constexpr std::size_t mostLines = 30;
    constexpr qsizetype longestNote = 200;
    if (lines.empty() || lines.size() > mostLines)
        return Error{ErrorCode::Invalid, PublicLineText::tr("Order from 1 to 30 dishes at a time.")};
    std::map<DishId, int> portions;
    for (const auto& line : lines) {
        if (line.quantity < 1 || line.quantity > PublicMenu::mostPortions - portions[line.itemId])
            return Error{ErrorCode::Invalid, PublicLineText::tr("Order from 1 to 20 of a dish at a time.")};
        if (line.note.size() > longestNote)
            return Error{ErrorCode::Invalid, PublicLineText::tr("A note has at most 200 characters.")};
        portions[line.itemId] += line.quantity;
    }
    return {};
}

} // namespace tiffin
