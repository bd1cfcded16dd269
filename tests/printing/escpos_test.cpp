#include "formats/escpos.h"
#include "tests/printing/loopback_printer.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tiffin::test {

class EscposTest : public QObject {
    Q_OBJECT

    static EscPosReader printed(std::vector<SlipLine> lines, const Printer& printer = {.columns = 32},
                                const QByteArray& dots = "\xff\xff")
    {
        EscPosReader reader;
        const auto questions =
            reader.read(formats::escpos::encode({{}, std::move(lines)}, printer, [&](const SlipLine&, int) {
                return formats::escpos::Raster{2, dots};
            }));
        if (!questions.isEmpty())
            reader.complaints += "a question";
        return reader;
    }

private slots:
    void linesAreWrappedAndAmountsLineUp()
    {
        const auto reader = printed({{SlipStyle::Title, "The Very Long Spice Route"},
                                     {SlipStyle::Plain, "2 x Paneer tikka with everything on it", "520.00"},
                                     {SlipStyle::Bold, "+ " + QString(30, u'x'), {}, 4},
                                     {SlipStyle::Rule}});
        QCOMPARE(reader.papers.at(0).rows,
                 QStringList({" The Very Long", "  Spice Route", "2 x Paneer tikka with     520.00",
                              "everything on it", "    +", "    " + QString(28, u'x'), "    xx",
                              QString(32, u'-')}));
    }

    void whatTheCodePageHasIsTextAndTheRestAnImage()
    {
        const std::vector<SlipLine> lines{{SlipStyle::Plain, "Crème brûlée", "€4"},
                                          {SlipStyle::Plain, "Борщ"},
                                          {SlipStyle::Plain, "Żurek"},
                                          {SlipStyle::Plain, "Cafe\u0301"},
                                          {SlipStyle::Plain, "पनीर"}};
        const auto on = [&](CodePage page) { return printed(lines, {.codePage = page}).papers.at(0).text(); };
        QCOMPARE(on(CodePage::Cp858), "Crème brûlée €4|[image]|[image]|Café|[image]|");
        QCOMPARE(on(CodePage::Windows1252), on(CodePage::Cp858));
        QCOMPARE(on(CodePage::Cp437), "[image]|[image]|[image]|Café|[image]|");
        QCOMPARE(on(CodePage::Cp850), on(CodePage::Cp437));
        QCOMPARE(on(CodePage::Cp852), "[image]|[image]|Żurek|Café|[image]|");
        QCOMPARE(on(CodePage::Cp866), "[image]|Борщ|[image]|[image]|[image]|");
    }

    void controlBytesInTextBecomeSpaces()
    {
        const auto reader = printed({{SlipStyle::Plain, "no\x1bp0 drawer\x1dV0\nno\x10\x04\x01\x7f cut"}});
        QCOMPARE(reader.complaints, QStringList());
        QCOMPARE(reader.papers.size(), 1U);
        QCOMPARE(reader.papers[0].text(), "no p0 drawer V0 no cut|");
    }

    void noTextMakesACommandOrOverrunsThePaper()
    {
        QRandomGenerator chance(6);
        const auto anyText = [&](int longest) {
            QString text;
            for (int left = chance.bounded(longest); left > 0; --left)
                text += QChar(chance.bounded(chance.bounded(40) == 0 ? 0x500 : 0x80));
            return text;
        };
        for (int round = 0; round < 500; ++round) {
            const Printer printer{.columns = chance.bounded(24, 65),
                                  .codePage = static_cast<CodePage>(chance.bounded(6))};
            const auto reader = printed({{static_cast<SlipStyle>(chance.bounded(7)), anyText(90), anyText(50),
                                          chance.bounded(-9, 99)}},
                                        printer);
            QCOMPARE(reader.complaints, QStringList());
            QCOMPARE(reader.papers.size(), 1U);
            for (const auto& row : reader.papers[0].rows)
                QVERIFY2(row.size() <= printer.columns, qPrintable(row));
        }
    }

    void anImageHoldsNoRealTimeCommandAndComesInBands()
    {
        const auto reader =
            printed({{SlipStyle::Plain, "पनीर"}}, {}, QByteArray("\x10\x14\x10\x05\x10\x04").repeated(100));
        QCOMPARE(reader.complaints, QStringList());
        const auto& images = reader.papers.at(0).images;
        QCOMPARE(images.size(), 3U);
        QCOMPARE(images[0].dots.size() + images[1].dots.size() + images[2].dots.size(), 600);
    }
};

TIFFIN_TEST(EscposTest)

} // namespace tiffin::test

#include "escpos_test.moc"
