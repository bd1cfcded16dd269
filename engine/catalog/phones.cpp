#include "catalog/phones.h"

#include <QCoreApplication>
#include <phonenumbers/phonenumberutil.h>

namespace tiffin::catalog {

using i18n::phonenumbers::PhoneNumberUtil;

std::optional<QString> normalisePhone(const QString& typed, const QString& country)
{
    const auto& phones = *PhoneNumberUtil::GetInstance();
    i18n::phonenumbers::PhoneNumber number;
    // "Possible", not "valid": the library's list of ranges ages, and a new number must not cost an order.
    if (phones.Parse(typed.toStdString(), country.toStdString(), &number) !=
            PhoneNumberUtil::NO_PARSING_ERROR ||
        phones.IsPossibleNumberWithReason(number) != PhoneNumberUtil::IS_POSSIBLE)
        return std::nullopt;
    std::string formatted;
    phones.Format(number, PhoneNumberUtil::E164, &formatted);
    return QString::fromStdString(formatted);
}

Result<QString> optionalPhone(const QString& typed, const QString& country)
{
    if (auto number = typed.trimmed().isEmpty() ? QString() : normalisePhone(typed, country))
        return std::move(*number);
    return Error{ErrorCode::Invalid,
                 QCoreApplication::translate("Phones", "%1 is not a whole phone number.").arg(typed)};
}

bool isKnownCountry(const QString& country)
{
    std::set<std::string> countries;
    PhoneNumberUtil::GetInstance()->GetSupportedRegions(&countries);
    return countries.contains(country.toStdString());
}

int callingCodeOf(const QString& country)
{
    return PhoneNumberUtil::GetInstance()->GetCountryCodeForRegion(country.toStdString());
}

} // namespace tiffin::catalog
