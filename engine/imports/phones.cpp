#include "imports/phones.h"

#include "catalog/phones.h"
#include "imports/numbers.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <phonenumbers/phonenumberutil.h>

namespace tiffin::imports {
namespace {

struct PhoneText {
    Q_DECLARE_TR_FUNCTIONS(ImportedPhones)
};

/// Whether it lies in a range that is known to be in use.
bool isAllotted(const std::optional<QString>& international)
{
    const auto& phones = *i18n::phonenumbers::PhoneNumberUtil::GetInstance();
    i18n::phonenumbers::PhoneNumber number;
    return international &&
           phones.Parse(international->toStdString(), "ZZ", &number) ==
               i18n::phonenumbers::PhoneNumberUtil::NO_PARSING_ERROR &&
           phones.IsValidNumber(number);
}

Result<QString> undoNumberFormat(const QString& text)
{
    static const QRegularExpression scientific("^\\+?(\\d)(?:[.,](\\d+))?[eE]\\+?(\\d+)$"),
        noCents("^(\\d{6,})[.,]0{1,2}$");
    const auto match = scientific.match(text);
    if (!match.hasMatch())
        return QString(text).replace(noCents, "\\1");
    if (match.capturedLength(2) == match.captured(3).toInt())
        return match.captured(1) + match.captured(2);
    return Error{
        ErrorCode::Invalid,
        PhoneText::tr("A spreadsheet has rounded this phone number to %1. Format the column as text, and "
                      "enter the number again.")
            .arg(text)};
}

} // namespace

Result<QString> readPhone(const QString& text, const QString& country, QString& caution)
{
    // The library would dial the letters of "040 1234567 (home)".
    static const QRegularExpression labels("^['\\p{L}][\\p{L}.: ]*|[ ,(-]*\\p{L}[\\p{L}. ]*\\)?$");
    static const QRegularExpression extension("(?<=\\d)[ ,]*(ext\\.?|x) ?\\d+$",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dialled("^\\(?\\+?[\\d(][\\d ().,/-]*$"), bare("^[1-9][\\d, ]*$"),
        rounded("^\\d{5,}0{6}$");
    auto plain = plainDigits(text).simplified();
    if (plain.contains(extension))
        caution = PhoneText::tr("The extension of %1 is left out.").arg(text);
    const auto typed = undoNumberFormat(plain.remove(extension).remove(labels));
    TIFFIN_TRY(typed);
    const auto digits = QString(*typed).remove(u',');
    const auto local = typed->contains(dialled) ? catalog::normalisePhone(digits, country) : std::nullopt;
    if (typed->contains(bare) && !isAllotted(local)) {
        const auto foreign =
            digits.size() > 10 ? catalog::normalisePhone(u'+' + digits, country) : std::nullopt;
        for (const auto& mended : {catalog::normalisePhone(u'0' + digits, country), foreign}) {
            if (isAllotted(mended)) {
                caution = PhoneText::tr("%1 seems to have lost its first 0 or +, and is read as %2.")
                              .arg(text, *mended);
                return *mended;
            }
        }
    }
    if (!local) {
        return Error{
            ErrorCode::Invalid,
            PhoneText::tr("\"%1\" is not one whole phone number. Check its digits, and start a foreign "
                          "one with + and its country code.")
                .arg(text)};
    }
    if (typed->contains(bare) && digits.contains(rounded))
        caution = PhoneText::tr("%1 may have been rounded by a spreadsheet. Check it.").arg(text);
    else if (!isAllotted(local))
        caution = PhoneText::tr("%1 is not like the numbers that are in use. Check it.").arg(*local);
    return *local;
}

} // namespace tiffin::imports
