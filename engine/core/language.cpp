#include "core/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

#include <atomic>

namespace tiffin {
namespace {

constexpr const char* ownName =
    QT_TRANSLATE_NOOP("Language", "The name of this catalogue's language, in that language");
constexpr const char* ownCredit = QT_TRANSLATE_NOOP("Language", "Who or what translated this catalogue");

/// One language's texts: the program's own, and those of Qt's dialogs and buttons.
struct Catalogue {
    QTranslator own;
    QTranslator qt;
    QLocale withLatinDigits;
    bool rightToLeft = false;
};

bool hasLatinDigits(const QLocale& locale)
{
    return locale.zeroDigit() == u"0";
}

QList<QLocale> localesOfLanguage(QLocale::Language language)
{
    return QLocale::matchingLocales(language, QLocale::AnyScript, QLocale::AnyTerritory);
}

/// English is spoken in too many ways for one country's to stand for all.
QLocale usualLocaleOf(QLocale::Language language)
{
    return QLocale(language, language == QLocale::English ? QLocale::World : QLocale::AnyTerritory);
}

/// Isolates what has marks of its own that would drift among words from the right: --json, .csv, 09:00-17:00.
QString withLiteralsIsolated(QString text)
{
    static const QRegularExpression literal("(?<=^|[\\s«(])((?:(?:--?|[./])[A-Za-z]|[A-Za-z0-9]+[-/"
                                            "]|\\d+:\\d+-|[a-z]+://)[-A-Za-z0-9_:/.]*(?<![.:]))");
    return text.contains(u'<') ? text : text.replace(literal, QStringLiteral("\u2066\\1\u2069"));
}

/// Gives each placeholder local digits, or the marks that isolate it, or both.
QString dressed(const QString& text, bool localDigits, bool isolated)
{
    if (!text.contains(u'%'))
        return text;
    // One that follows a quotation mark and an equals sign is in markup.
    static const QRegularExpression placeholder("(?<!=[\"'])(#?)%L?(\\d{1,2}|n)");
    const QString bare = localDigits ? QStringLiteral("\\1%L\\2") : QStringLiteral("\\1%\\2");
    return QString(text).replace(placeholder, isolated ? u'\u2068' + bare + u'\u2069' : bare);
}

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
thread_local const Language* spokenHere = nullptr;

/// Answers every `tr` from the catalogue of the language that its thread speaks.
class Interpreter final : public QTranslator {
public:
    Interpreter()
    {
        add(QStringLiteral("en"));
        for (const auto& file : QDir(":/translations").entryList({"tiffin_*.qm"})) {
            if (const auto code = file.section(u'_', 1).chopped(3); code != u"en")
                add(code);
        }
        m_usual = m_languages.data();
        // It counts as empty, so Qt sends no event, and any thread may be the first to need it.
        QCoreApplication::installTranslator(this);
    }

    const std::vector<Language>& languages() const { return m_languages; }
    const Language& spoken() const { return spokenHere ? *spokenHere : *m_usual.load(); }
    const Catalogue& catalogue() const { return *m_catalogues.at(&spoken() - m_languages.data()); }

    const Language* find(QStringView code) const
    {
        const auto found = std::ranges::find(m_languages, code, &Language::code);
        return found == m_languages.end() ? nullptr : &*found;
    }

    void use(const QLocale& locale)
    {
        const auto* language = find(QLocale::languageToCode(locale.language()));
        m_usual = language ? language : m_languages.data();
        m_localDigits = !hasLatinDigits(locale);
        m_everUsed << QLocale() << locale;
        QLocale::setDefault(locale);
    }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        const auto& texts = catalogue();
        if (const auto text = texts.own.translate(context, source, comment, count); !text.isEmpty())
            return dressed(texts.rightToLeft ? withLiteralsIsolated(text) : text,
                           !spokenHere && m_localDigits, texts.rightToLeft);
        if (auto text = texts.qt.translate(context, source, comment, count); !text.isEmpty())
            return text;
        // English holds only the plural forms, and stands behind every language.
        return m_catalogues.front()->own.translate(context, source, comment, count);
    }

private:
    void add(const QString& code)
    {
        auto& texts = *m_catalogues.emplace_back(std::make_unique<Catalogue>());
        const auto language = QLocale::codeToLanguage(code);
        std::ignore = texts.own.load(":/translations/tiffin_" + code);
        if (language != QLocale::English)
            std::ignore = texts.qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        const auto locales = QList{usualLocaleOf(language)} + localesOfLanguage(language);
        const auto latin = std::ranges::find_if(locales, hasLatinDigits);
        texts.withLatinDigits = latin == locales.end() ? QLocale::c() : *latin;
        texts.rightToLeft = locales.front().textDirection() == Qt::RightToLeft;
        const auto name = texts.own.translate("Language", ownName);
        m_languages.push_back({code, name.isEmpty() ? QLocale::languageToString(language) : name,
                               texts.own.translate("Language", ownCredit)});
    }

    std::vector<Language> m_languages;
    std::vector<std::unique_ptr<Catalogue>> m_catalogues;
    std::atomic<const Language*> m_usual;
    std::atomic<bool> m_localDigits = false;
    /// Another thread may be copying the default locale while it is replaced, so none is ever freed.
    QList<QLocale> m_everUsed;
};

Interpreter& interpreter()
{
    static Interpreter one;
    return one;
}

} // namespace

const std::vector<Language>& languages()
{
    return interpreter().languages();
}

std::optional<QLocale> localeWished(const QString& wish, const QLocale& system)
{
    const auto parts = wish.section(u'.', 0, 0).replace(u'-', u'_').split(u'_');
    const auto code = parts.front().toLower();
    if (parts.size() > 2 || !interpreter().find(code))
        return std::nullopt;
    const auto language = QLocale::codeToLanguage(code);
    const auto region = parts.size() > 1 ? QLocale::codeToTerritory(parts.back()) : system.territory();
    for (const auto& locale : localesOfLanguage(language)) {
        if (locale.territory() == region)
            return locale;
    }
    if (parts.size() > 1 && region == QLocale::AnyTerritory)
        return std::nullopt;
    return usualLocaleOf(language);
}

QLocale localeOfSystem(const QLocale& system)
{
    for (const auto& name : system.uiLanguages()) {
        const QLocale liked(name);
        if (!interpreter().find(QLocale::languageToCode(liked.language())))
            continue;
        if (liked.language() == system.language())
            return system;
        return localeWished(QLocale::languageToCode(liked.language()), system).value_or(liked);
    }
    // The texts are then English, and the formats stay the user's own unless they would clash with those.
    const bool fits = system.textDirection() == Qt::LeftToRight && hasLatinDigits(system) &&
                      !interpreter().find(QLocale::languageToCode(system.language()));
    return fits ? system : usualLocaleOf(QLocale::English);
}

void useLanguage(const QLocale& locale)
{
    interpreter().use(locale);
}

SpokenIn::SpokenIn(const QString& code) : m_before(spokenHere)
{
    const auto* language = code.isEmpty() ? nullptr : interpreter().find(code);
    spokenHere = language || code.isEmpty() ? language : languages().data();
}

SpokenIn::~SpokenIn()
{
    spokenHere = m_before;
}

QString spokenLanguage()
{
    return interpreter().spoken().code;
}

QLocale spokenLocale()
{
    return spokenHere ? interpreter().catalogue().withLatinDigits : QLocale();
}

bool spokenRightToLeft()
{
    return interpreter().catalogue().rightToLeft;
}

} // namespace tiffin
