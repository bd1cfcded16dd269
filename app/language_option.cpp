#include "app/language_option.h"

#include "core/language.h"
#include "ui/widgets/language_choice.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct LanguageOptionText {
    Q_DECLARE_TR_FUNCTIONS(LanguageOption)
};

QString languageCodes()
{
    QStringList codes;
    for (const auto& language : languages())
        codes << language.code;
    return codes.join(", ");
}

} // namespace

std::optional<QString> takeLanguage(QStringList& words)
{
    std::optional<QString> wish;
    for (qsizetype index = 0; index < words.size() && words[index] != u"--";) {
        if (words[index].startsWith(u"--language=")) {
            wish = words.takeAt(index).section(u'=', 1);
        } else if (words[index] == u"--language") {
            words.removeAt(index);
            wish = index < words.size() ? words.takeAt(index) : QString();
        } else {
            ++index;
        }
    }
    return wish;
}

Result<> speak(const std::optional<QString>& wish, bool windowed, bool json)
{
    const auto wished = wish ? localeWished(*wish) : std::nullopt;
    if (windowed)
        ui::applyLanguage(wished.value_or(ui::chosenLocale()));
    else
        useLanguage(json ? QLocale::c() : wished.value_or(localeOfSystem()));
    if (wish && !wished) {
        return Error{ErrorCode::Invalid,
                     LanguageOptionText::tr(
                         "--language takes one of %1, with or without a region as in es_MX, not '%2'.")
                         .arg(languageCodes(), *wish)};
    }
    return {};
}

void declareLanguage(Arguments& arguments)
{
    arguments.addOption(
        "language", "L",
        LanguageOptionText::tr("One of %1, with or without a region as in es_MX (default: the system's)")
            .arg(languageCodes()));
}

} // namespace tiffin::app
