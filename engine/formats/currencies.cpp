#include "formats/currencies.h"

#include <unicode/ucurr.h>

namespace tiffin::formats {

bool isKnownCurrency(Currency currency)
{
    // These are newer than ICU 72. XTS and XXX are ISO 4217's codes for a test and for no currency.
    const auto code = currency.code();
    if (code == u"XCG" || code == u"ZWG")
        return true;
    UErrorCode status = U_ZERO_ERROR;
    return code != u"XTS" && code != u"XXX" &&
           ucurr_isAvailable(code.toStdU16String().c_str(), U_DATE_MIN, U_DATE_MAX, &status) != 0;
}

} // namespace tiffin::formats
