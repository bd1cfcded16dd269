#include "protocol/courier_news.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct CourierNewsText {
    Q_DECLARE_TR_FUNCTIONS(CourierNews)
};

QString sentenceOf(const CourierNews& news)
{
    QStringList numbers;
    for (const int number : news.orderNumbers)
        numbers << QString::number(number);
    const auto orders = numbers.join(", ");
    const auto count = static_cast<int>(numbers.size());
    switch (news.kind) {
    case NewsKind::AddressChanged:
        return CourierNewsText::tr("The address of order %1 has changed.").arg(orders);
    case NewsKind::NotesChanged:
        return CourierNewsText::tr("The notes of order %1 have changed.").arg(orders);
    case NewsKind::TimeChanged:
        return CourierNewsText::tr("The time of order %1 has changed.").arg(orders);
    case NewsKind::AwaitRelief:
        return CourierNewsText::tr("Stay where you are. %1 is coming for %n order(s): %2.", nullptr, count)
            .arg(news.name, orders);
    case NewsKind::FetchLoad:
        return CourierNewsText::tr("First ride to %1 and take over %n order(s): %2.", nullptr, count)
            .arg(news.name, orders);
    case NewsKind::TakeBack:
        break;
    }
    return CourierNewsText::tr("When your bag is otherwise empty, take order %1 back to %2.")
        .arg(orders, news.name);
}

} // namespace

QString wordsOf(const CourierMessage& message)
{
    QStringList sentences;
    for (const auto& news : message.news)
        sentences << sentenceOf(news);
    return sentences.isEmpty() ? message.text : sentences.join(u' ');
}

} // namespace tiffin
