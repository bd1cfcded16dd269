#include "ui/imports/import_dialog.h"

#include "tests/imports/clerk.h"
#include "tests/support/suite.h"
#include "ui/forms/record_table.h"
#include "ui/imports/export_dialog.h"
#include "ui/imports/restaurant_choice.h"

#include <QListWidget>
#include <QMimeData>
#include <QSignalSpy>
#include <QSpinBox>

namespace tiffin::test {

class ImportDialogTest : public QObject {
    Q_OBJECT

    template <class Widget>
    Widget& part(const char* name) const
    {
        auto* found = m_dialog->findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error(name);
        return *found;
    }
    QString summary() const { return part<QLabel>("summary").text(); }
    QPushButton& importButton() const { return part<QPushButton>("import"); }
    QString shown(int row, int column) const
    {
        return part<ui::RecordTable>("preview").records().index(row, column).data().toString();
    }

    void open(TableKind kind)
    {
        m_dialog = new ui::ImportDialog(m_town->client(), kind);
        m_dialog->show();
    }

    std::optional<Town> m_town;
    std::optional<Clerk> m_clerk;
    QPointer<ui::ImportDialog> m_dialog;

private slots:
    void initTestCase() { ui::applyTheme(ui::ThemeKind::Dark); }
    void init() { m_clerk.emplace(m_town.emplace()); }
    void cleanup() { delete m_dialog; }

    void aDroppedMenuInOtherWordsIsMappedAndImported()
    {
        open(TableKind::Menu);
        const QSignalSpy imported(m_dialog, &ui::ImportDialog::imported);
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(m_clerk->save("Lounas\nRuoka;Hinta\n<b>Dal</b>;12,50\n"))});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_dialog, &enter);
        QCoreApplication::sendEvent(m_dialog, &drop);
        QTRY_VERIFY(summary().contains("known as name"));
        QCOMPARE(part<QSpinBox>("headerLine").value(), 2);

        QTest::keyClicks(&part<QComboBox>("column0"), "Name");
        QTest::keyClicks(&part<QComboBox>("column1"), "Price");
        QTRY_VERIFY(summary().contains("which restaurant"));
        QTest::keyClick(&part<QComboBox>("restaurant"), Qt::Key_Down);
        QTRY_VERIFY(importButton().isEnabled());
        QCOMPARE(shown(0, 2), "<b>Dal</b>");
        QCOMPARE(m_town->view().dishes().size(), 4U);

        QTest::keyClick(m_dialog, Qt::Key_Return);
        QTRY_COMPARE(imported.size(), 1);
        QCOMPARE(imported[0][0].toString(), "Imported: 1 added.");
        QCOMPARE(m_town->view().dishes().at(m_town->dish("<b>Dal</b>")).price.toDecimal(), "12.50");
    }

    void errorsAreListedByLineAndACorrectedFileIsReadAgain()
    {
        open(TableKind::Couriers);
        m_dialog->openFile(m_clerk->save("name,phone\nRavi,9812345670\nMeera,12\n"));
        QTRY_VERIFY(summary().contains("1 of 2"));
        QVERIFY(!importButton().isEnabled());
        auto& remarks = part<QListWidget>("remarks");
        QVERIFY(remarks.item(0)->text().startsWith("Line 3: \"12\""));
        remarks.setCurrentRow(0);
        QCOMPARE(part<ui::RecordTable>("preview").chosen(), 3);

        m_clerk->save("name,phone\nRavi,9812345670\nMeera,9812345671\n");
        part<QPushButton>("readAgain").click();
        QTRY_VERIFY(importButton().isEnabled());
        QCOMPARE(shown(1, 3), "+919812345671");
        QVERIFY(remarks.isHidden());
    }

    void anotherSheetCanBeChosen()
    {
        using Book = MadeWorkbook;
        const auto header = Book::row({"name", "price"});
        open(TableKind::Menu);
        m_dialog->setRestaurant(m_town->restaurant());
        m_dialog->openFile(m_clerk->save(Book{{{"Notes", Book::row({"Hello"})},
                                               {"Lunch", header + Book::row({"Dal", "3"})},
                                               {"Old", header + Book::row({"Mango lassi", "90"})}}}
                                             .bytes()));
        QTRY_VERIFY(importButton().isEnabled());
        QCOMPARE(shown(0, 2), "Dal");
        QTest::keyClick(&part<QComboBox>("sheet"), Qt::Key_Down);
        QTRY_VERIFY(summary().contains("all there already"));
        QVERIFY(!importButton().isEnabled());
    }

    void whatChangesAfterThePreviewIsShownAndNothingIsImported()
    {
        open(TableKind::Orders);
        m_dialog->openFile(m_clerk->save(
            "restaurant,customer,phone,lat,lon,items\nSpice Route,Asha,9876543210,18.53,73.85,Mango lassi"));
        QTRY_VERIFY(importButton().isEnabled());
        m_town->must(m_town->staff(), SellOut{m_town->dish("Mango lassi")});
        importButton().click();
        QTRY_VERIFY(summary().contains("1 of 1"));
        QVERIFY(part<QListWidget>("remarks").item(0)->text().contains("sold out"));
        QCOMPARE(m_town->view().orders().size(), 0U);
    }

    void aFileThatIsNoTableIsExplainedAndATemplateCanBeSaved()
    {
        open(TableKind::Restaurants);
        m_dialog->openFile(m_clerk->save("%PDF-1.7", "list.pdf"));
        QTRY_VERIFY(summary().contains("a PDF document"));
        m_dialog->saveTemplate(m_clerk->pathOf("blank.xlsx"));
        m_dialog->openFile(m_clerk->pathOf("blank.xlsx"));
        QTRY_COMPARE(summary(), "Nothing to import.");
    }

    void anExportHoldsTheChosenRestaurantsDishes()
    {
        const auto wok = m_town->addRestaurant("Wok", {500, 0});
        const QPointer dialog = new ui::ExportDialog(m_town->client(), TableKind::Menu);
        const QSignalSpy exported(dialog, &ui::ExportDialog::exported);
        dialog->setRestaurant(wok);
        dialog->show();
        dialog->saveAs(m_clerk->pathOf("absent/menu.csv"));
        QTRY_VERIFY(dialog->refusal().contains("Cannot write"));
        dialog->saveAs(m_clerk->pathOf("menu.csv"));
        QTRY_COMPARE(exported.size(), 1);
        const auto rows = formats::readTableFile(m_clerk->pathOf("menu.csv"))->sheets[0].rows;
        QCOMPARE(rows.size(), 5U);
        QCOMPARE(rows[4].text(2), "Wok");
        QTRY_VERIFY(!dialog);
    }
};

TIFFIN_TEST(ImportDialogTest)

} // namespace tiffin::test

#include "import_dialog_test.moc"
