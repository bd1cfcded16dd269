#pragma once

#include "core/language.h"
#include "core/local_text.h"
#include "ui/widgets/language_choice.h"

namespace tiffin::test {

/// The console speaks a language, such as "ar_EG", while this lives, and then English with no region.
class Speaking {
public:
    explicit Speaking(const QString& wish) { ui::applyLanguage(localeWished(wish, QLocale::c()).value()); }
    ~Speaking() { ui::applyLanguage(QLocale::c()); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
};

/// With ordinary spaces, and no marks of direction.
inline QString bare(const QString& text)
{
    return withoutDirectionMarks(text).simplified();
}

} // namespace tiffin::test
