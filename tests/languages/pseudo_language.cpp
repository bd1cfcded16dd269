#include "tests/languages/pseudo_language.h"

#include "ui/widgets/language_choice.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiffin::test {

PseudoLanguage::PseudoLanguage()
{
    ui::applyLanguage(QLocale(QLocale::Greek));
    QCoreApplication::installTranslator(this);
}

PseudoLanguage::~PseudoLanguage()
{
    ui::applyLanguage(QLocale::c());
}

QString PseudoLanguage::translate(const char* /*context*/, const char* source, const char* comment,
                                  int /*count*/) const
{
    auto text = QString::fromUtf8(source);
    if (QByteArray(comment).endsWith("'s format") || text == u"QT_LAYOUT_DIRECTION")
        return text;
    const QStringView greek(u"αβψδεφγηιξκλμνοπϙρστθωςχυζ");
    // Placeholders and markup come first, so that their letters are passed over.
    static const QRegularExpression piece("%L?n|%L\\d|<[^>]*>|&\\w+;|([A-Za-z])");
    for (const auto& match : piece.globalMatch(QString(text))) {
        if (match.hasCaptured(1))
            text[match.capturedStart()] = greek[match.capturedView().front().toLower().unicode() - u'a'];
    }
    return text;
}

} // namespace tiffin::test
