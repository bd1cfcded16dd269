#include "core/random.h"
#include "tests/fuzz/target.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tiffin::test {

/// Every target on its seeds, on the inputs that once broke it, and on seeded mutations of both.
class ParsersTest : public QObject {
    Q_OBJECT

    static QDir regressions() { return QFileInfo(__FILE__).dir().filePath("regressions"); }

    static QByteArrayList regressionsOf(const QString& target)
    {
        QByteArrayList inputs;
        for (const auto& found : QDir(regressions().filePath(target)).entryInfoList(QDir::Files)) {
            if (QFile file(found.filePath()); file.open(QFile::ReadOnly))
                inputs += file.readAll();
        }
        return inputs;
    }

    static void mutate(QByteArray& input, const QByteArray& word, const QByteArray& other, Random& random)
    {
        const auto below = [&](qsizetype count) { return static_cast<qsizetype>(random.below(count)); };
        const auto at = below(input.size() + 1);
        const auto length = below(8);
        const QByteArray byte(1, static_cast<char>(below(256)));
        switch (below(6)) {
        case 0:
            input.replace(at, 1, byte);
            break;
        case 1:
            input.remove(at, random.chance(0.1) ? input.size() : length);
            break;
        case 2:
            input.insert(at, input.mid(at, length).repeated(below(40)));
            break;
        case 3:
            input.insert(at, other.mid(below(other.size()), below(60)));
            break;
        default:
            input.replace(at, length / 2, word);
        }
    }

    static QByteArray faultOf(const fuzz::Trial& trial, const QByteArray& input)
    {
        try {
            trial.check(input);
            return {};
        } catch (const std::exception& error) {
            return error.what() + (", by " + input.toPercentEncoding(" \"'(),/:;<=>[]{}"));
        }
    }

private slots:
    void eachKeepsItsPromises_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const auto& target : fuzz::allTargets())
            QTest::newRow(target.name) << index++;
    }

    void eachKeepsItsPromises()
    {
        QFETCH(const int, index);
        const auto target = fuzz::allTargets().at(index);
        const auto trial = target.prepare();
        const auto known = trial.seeds + regressionsOf(target.name);
        const auto words = fuzz::dictionaryOf(trial);
        Random random(1);
        for (qsizetype round = 0; round < known.size() + trial.rounds; ++round) {
            auto input = round < known.size() ? known[round] : random.pick(known);
            for (bool more = round >= known.size(); more; more = random.chance(0.5)) {
                const auto& word = random.pick(words);
                mutate(input, word, random.pick(known), random);
            }
            const auto fault = faultOf(trial, input);
            QVERIFY2(fault.isEmpty(), fault.constData());
        }
    }

    void everyRegressionHasItsTarget()
    {
        auto orphans = regressions().entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        QVERIFY(!orphans.isEmpty());
        for (const auto& target : fuzz::allTargets())
            orphans.removeAll(target.name);
        QCOMPARE(orphans, QStringList());
    }
};

TIFFIN_TEST(ParsersTest)

} // namespace tiffin::test

#include "parsers_test.moc"
