#pragma once

#include "core/language.h"
#include "net/http/message.h"

namespace tiffin::net::http {

/// The code of the language that `Accept-Language` likes best, of those that have a catalogue. Empty if it
/// names none of them.
QString languageOf(const Request& request);

/// The same callback, which words its texts in the language that is spoken now, whenever and wherever it
/// runs.
template <class Callback>
auto inSameLanguage(Callback callback)
{
    return [language = spokenLanguage(), callback = std::move(callback)](auto&&... arguments) {
        const SpokenIn same(language);
        callback(std::forward<decltype(arguments)>(arguments)...);
    };
}

} // namespace tiffin::net::http
