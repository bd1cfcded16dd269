#include "core/search_key.h"

#include "core/local_text.h"

namespace tiffin {

namespace {

/// The accents of Latin, Greek and Cyrillic, and the vowels and stretching that Arabic may leave out. In
/// other scripts a mark is a vowel that is always written.
bool isOrnament(QChar letter)
{
    return (letter >= u'\u0300' && letter <= u'\u036f') || (letter >= u'\u064b' && letter <= u'\u065f') ||
           letter == u'\u0640' || letter == u'\u0670';
}

} // namespace

QString searchKey(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; }))
        return text.toCaseFolded();
    auto key = plainDigits(text).normalized(QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf(isOrnament);
    // Arabic is often typed with one of each pair for the other.
    return key.replace(u'ى', u'ي').replace(u'ة', u'ه');
}

} // namespace tiffin
