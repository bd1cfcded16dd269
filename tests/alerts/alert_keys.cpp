#include "tests/alerts/alert_keys.h"

#include "tests/support/pictures.h"

#include <QApplication>
#include <QMenu>
#include <QTest>

namespace tiffin::test {

QString alertSaying(Dispatcher& user, const QString& words)
{
    user.look();
    return user.rowsOf("alerts").filter(words).value(0);
}

void goToAlert(Dispatcher& user, const QString& words)
{
    const auto line = alertSaying(user, words);
    const auto row = user.rowsOf("alerts").indexOf(line);
    if (row < 0)
        throw std::runtime_error(
            ("No alert says " + words + " in\n" + user.rowsOf("alerts").join('\n')).toStdString());
    user.press(Qt::Key_A, Qt::AltModifier);
    for (int step = 0; step < row; ++step)
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
    user.look();
}

void chooseFromMenu(Dispatcher& user, const QString& words)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (qsizetype step = 0; menu && step <= menu->actions().size(); ++step) {
        if (menu->activeAction() && menu->activeAction()->text().contains(words)) {
            QTest::keyClick(menu, Qt::Key_Return);
            return user.look();
        }
        QTest::keyClick(menu, Qt::Key_Down);
    }
    throw std::runtime_error(
        ("No open menu has " + words + " for\n" + user.rowsOf("alerts").join('\n')).toStdString());
}

void applyRemedy(Dispatcher& user, const QString& alert, const QString& remedy)
{
    goToAlert(user, alert);
    if (alertSaying(user, alert).contains(" · " + remedy))
        return user.press(Qt::Key_Return);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
    chooseFromMenu(user, remedy);
}

void keepPicture(Dispatcher& user, const QString& name)
{
    savePictures(user.window, name, [&] { user.look(); });
}

} // namespace tiffin::test
