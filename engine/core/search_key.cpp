#include "core/search_key.h"

namespace tiffin {

QString searchKey(const QString& text)
{
    // Only the marks of the Latin, Greek and Cyrillic scripts: in others a mark is a vowel.
    constexpr char16_t firstAccent = 0x300;
    constexpr char16_t lastAccent = 0x36f;
    auto key = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf(
        [](QChar letter) { return letter.unicode() >= firstAccent && letter.unicode() <= lastAccent; });
    return key;
}

} // namespace tiffin
