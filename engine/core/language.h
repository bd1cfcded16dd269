#pragma once

#include <QLocale>

#include <optional>
#include <vector>

namespace tiffin {

/// A language that the program has a catalogue for. The catalogues are in the library `tiffin_translations`.
struct Language {
    /// ISO 639, such as "es".
    QString code;
    /// In the language itself, as is the credit, which says who or what translated it. English has none.
    QString name;
    QString credit;
};

/// English comes first.
const std::vector<Language>& languages();

/// The locale for a wish such as "es" or "ar_EG". One with no region takes the system's, if the language is
/// spoken there. None if there is no catalogue for it.
std::optional<QLocale> localeWished(const QString& wish, const QLocale& system = QLocale::system());

/// The locale for the first of the system's languages that has a catalogue, or else English.
QLocale localeOfSystem(const QLocale& system = QLocale::system());

/// From now on `tr` answers in the locale's language, and `QLocale()` is the locale. In a translated text a
/// number that is given to `arg` as a number takes the local digits, and in one that runs from right to left
/// each argument is isolated, so that it keeps its own order.
void useLanguage(const QLocale& locale);

/// While it lives, `tr` answers in this language on this thread alone, with Latin digits. A code with no
/// catalogue means English, and an empty one the language of `useLanguage`.
class SpokenIn {
public:
    explicit SpokenIn(const QString& code);
    ~SpokenIn();
    SpokenIn(const SpokenIn&) = delete;
    SpokenIn& operator=(const SpokenIn&) = delete;

private:
    const Language* m_before;
};

/// The code of the language in which `tr` now answers on this thread.
QString spokenLanguage();
/// The locale of `useLanguage`, or under `SpokenIn` one of that language with Latin digits.
QLocale spokenLocale();
bool spokenRightToLeft();

} // namespace tiffin
