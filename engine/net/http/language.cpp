#include "net/http/language.h"

namespace tiffin::net::http {

QString languageOf(const Request& request)
{
    // It is read before the head's size is judged.
    constexpr qsizetype longestRead = 512;
    const auto header = request.header("accept-language");
    if (header.isEmpty())
        return {};
    QString best;
    double bestWeight = 0;
    for (const auto& wish :
         QString::fromLatin1(header.left(longestRead)).toLower().remove(u' ').split(u',')) {
        const auto code = wish.section(u';', 0, 0).section(u'-', 0, 0);
        const double weight = wish.contains(u';') ? wish.section(";q=", 1, 1).toDouble() : 1;
        if (weight > bestWeight && std::ranges::count(languages(), code, &Language::code) > 0) {
            best = code;
            bestWeight = weight;
        }
    }
    return best;
}

} // namespace tiffin::net::http
