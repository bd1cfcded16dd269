#include "printing/slip_words.h"

#include "core/language.h"
#include "core/local_text.h"
#include "protocol/local_time.h"

#include <QCoreApplication>

namespace tiffin::printing {
namespace {

struct SlipText {
    Q_DECLARE_TR_FUNCTIONS(Slips)
};

QString lettersOf(CodePage page)
{
    if (page == CodePage::Cp866)
        return QStringLiteral("Ж ж Щ щ Я я");
    return page == CodePage::Cp852 ? QStringLiteral("Č č Ł ł Ő ő") : QStringLiteral("Ä ä É é Ñ ñ");
}

} // namespace

QString dayAndTime(const City& city, Time time)
{
    const auto local = localTime(city, time);
    // With no region to go by, it is the form that nobody misreads.
    const auto locale = spokenLocale();
    const auto day = locale.language() == QLocale::C ? local.date().toString(Qt::ISODate)
                                                     : locale.toString(local.date(), QLocale::ShortFormat);
    return day + u' ' + localClock(local.time());
}

QString portionsOf(int quantity, const QString& dish)
{
    return SlipText::tr("%1 x %2").arg(localNumber(quantity), dish);
}

QString percentage(Rate rate)
{
    constexpr double perPercent = Rate::whole / 100.0;
    return localDecimal(QString::number(static_cast<double>(rate.millionths) / perPercent)) + u'%';
}

void addLetterhead(Slip& slip, const Restaurant& restaurant)
{
    slip.add(SlipStyle::Title, restaurant.name);
    for (const auto& line : {restaurant.address, restaurant.phone}) {
        if (!line.isEmpty())
            slip.add(SlipStyle::Centred, line);
    }
    slip.add(SlipStyle::Rule);
}

void addSum(Slip& slip, const QString& label, Money amount)
{
    if (amount.minor != 0)
        slip.add(SlipStyle::Plain, label, localAmount(amount));
}

void addTotal(Slip& slip, const QString& label, Money amount, Currency currency)
{
    slip.add(SlipStyle::Large, label, currency.code() + u' ' + localAmount({amount.minor, currency}));
}

void markAsCopy(Slip& slip)
{
    slip.lines.insert(slip.lines.begin(), {{SlipStyle::Banner, SlipText::tr("COPY")},
                                           {SlipStyle::Centred, SlipText::tr("It may have printed before")}});
}

Slip testSlip(const Printer& printer, const Restaurant& restaurant, const QString& printedAt)
{
    Slip slip{SlipText::tr("Test print")};
    addLetterhead(slip, restaurant);
    slip.add(SlipStyle::Banner, SlipText::tr("TEST"));
    slip.add(SlipStyle::Large, printer.name);
    slip.add(SlipStyle::Plain, printer.host, printedAt);
    slip.add(SlipStyle::Rule);
    slip.add(SlipStyle::Plain, SlipText::tr("If the width is right, these arrows are on one line and reach "
                                            "both edges:"));
    slip.add(SlipStyle::Bold, u'<' + QString(printer.columns - 2, u'-') + u'>');
    slip.add(SlipStyle::Plain, SlipText::tr("If the code page is right, these are three pairs of letters:"));
    slip.add(SlipStyle::Bold, lettersOf(printer.codePage));
    slip.add(SlipStyle::Plain, SlipText::tr("Other writing prints as an image:"));
    slip.add(SlipStyle::Bold, QStringLiteral("Καλή όρεξη"));
    return slip;
}

} // namespace tiffin::printing
