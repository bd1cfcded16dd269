#include "core/language.h"
#include "tests/access/paint_probe.h"
#include "tests/access/tour.h"
#include "tests/languages/pseudo_language.h"
#include "tests/support/suite.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QRegularExpression>

namespace tiffin::test {

class UntranslatedTextsTest : public QObject {
    Q_OBJECT

    /// Those of three letters or more that are not part of an address, a path, a code or opening hours.
    static QStringList latinWordsIn(QString text)
    {
        static const QRegularExpression technical(
            "\\b[A-Z0-9]{4}-[A-Z0-9]{4}\\b|<[^>]*>|&\\w+;|\\S*(\\w[./_@]\\w|://)\\S*|\\w*\\d\\w*|\\bSu off");
        static const QRegularExpression word("\\p{Latin}{3,}");
        QStringList words;
        for (const auto& match : word.globalMatch(text.replace(technical, " ")))
            words << match.captured().toLower();
        return words;
    }

    /// What the simulator and the tour call their people, places and dishes: their literals outside `tr`.
    static QStringList wordsOfData()
    {
        const QRegularExpression translated("\\btr\\(\\s*(\"[^\"]*\"\\s*)+|#include.*|//.*");
        const QRegularExpression literal("\"([^\"\\n]*)\"");
        QStringList words;
        for (const auto* place :
             {"engine/simulation/city/*", "engine/simulation/rush/*", "engine/simulation/rush.cpp",
              "tests/access/tour_first_day.cpp", "tests/setup/made_up_region.cpp"}) {
            const QFileInfo pattern(QDir(TIFFIN_SOURCE).filePath(place));
            for (QDirIterator files(pattern.path(), {pattern.fileName()}, QDir::Files); files.hasNext();) {
                QFile file(files.next());
                if (!file.open(QFile::ReadOnly))
                    throw std::runtime_error(file.errorString().toStdString());
                for (const auto& match :
                     literal.globalMatch(QString::fromUtf8(file.readAll()).remove(translated)))
                    words << latinWordsIn(match.captured(1).replace("\\n", " "));
            }
        }
        return words;
    }

    static QStringList textsOf(QWidget& window)
    {
        QStringList texts{window.windowTitle()};
        for (const auto& painted : probePaint(window).texts)
            texts << painted.text;
        for (const auto* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            texts << widget->toolTip() << widget->accessibleName();
            for (const auto* action : widget->actions())
                texts << action->text();
        }
        return texts;
    }

    /// A word that is cut short, by an ellipsis or by wrapping, counts as the word that it begins.
    bool isData(const QString& word) const
    {
        const auto next = m_data.lower_bound(word);
        if (next != m_data.end() && next->startsWith(word))
            return true;
        // A district's name is made of two.
        return std::ranges::any_of(m_data, [&](const QString& first) {
            return word.startsWith(first) && m_data.contains(word.mid(first.size()));
        });
    }

    QStringList untranslatedIn(QWidget& window) const
    {
        auto texts = textsOf(window);
        texts.removeIf([this](const QString& text) {
            return std::ranges::all_of(latinWordsIn(text),
                                       [this](const QString& word) { return isData(word); });
        });
        return texts;
    }

    std::set<QString> m_data;

private slots:
    void initTestCase()
    {
        ui::setUpLook();
        auto words = wordsOfData();
        for (const auto& language : languages())
            words << latinWordsIn(language.name + u' ' + language.credit);
        m_data.insert(words.begin(), words.end());
    }

    void aLiteralIsCaughtAndATranslatedTextIsNot()
    {
        const PseudoLanguage pseudo;
        QLabel literal("Unsaved changes");
        QLabel translated(tr("Unsaved changes"));
        literal.show();
        translated.show();
        QCOMPARE(untranslatedIn(literal), QStringList{"Unsaved changes"});
        QCOMPARE(untranslatedIn(translated), QStringList());
    }

    void everyVisibleTextGoesThroughTr()
    {
        const PseudoLanguage pseudo;
        QSet<QString> found;
        takeTour([&](const TourStop& stop) {
            for (const auto& text : untranslatedIn(stop.window)) {
                if (!found.contains(text))
                    qWarning().noquote() << stop.name << "|" << text;
                found << text;
            }
        });
        QCOMPARE(found.size(), 0);
    }
};

TIFFIN_TEST(UntranslatedTextsTest)

} // namespace tiffin::test

#include "untranslated_texts_test.moc"
